import { eq } from "drizzle-orm";
import type { MediaChange, MediaUse } from "#contracts/media.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { declared } from "#worker/platform/manifest.ts";
import { outdatePages } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { copyAddress } from "./pictures.ts";
import { type Media, media } from "./tables.ts";

export async function loadMedia({ db }: Runtime, id: string): Promise<Media> {
  return found(await db.select().from(media).where(eq(media.id, id)).get(), "image");
}

export async function usesOf(runtime: Runtime, url: string): Promise<MediaUse[]> {
  return (await Promise.all(declared(runtime, "mediaUses").map((find) => find(runtime.db, url)))).flat();
}

export async function changeMedia(
  runtime: Runtime,
  user: User,
  id: string,
  change: MediaChange,
): Promise<Media> {
  const { db } = runtime;
  const before = await loadMedia(runtime, id);
  const { name = before.name, alt = before.alt } = change;
  if (name === before.name && alt === before.alt) return before;
  await commit(runtime, [
    db.update(media).set(change).where(eq(media.id, id)),
    audit(db, { actorId: user.id, action: "image.changed", subjectId: id, details: { url: before.url } }),
  ]);
  if (alt !== before.alt) await outdatePages(runtime);
  return { ...before, name, alt };
}

function named([first, ...others]: MediaUse[]): string {
  return `“${first?.title}”${others.length > 0 ? ` and ${others.length} more` : ""}`;
}

/** Refused while anything that staff can edit shows the file. What is past needs `confirmed`. */
export async function deleteMedia(
  runtime: Runtime,
  user: User,
  id: string,
  confirmed: boolean,
): Promise<void> {
  const { db, env } = runtime;
  const { url, widths } = await loadMedia(runtime, id);
  const uses = await usesOf(runtime, url);
  const present = uses.filter(({ past }) => !past);
  if (present.length > 0)
    throw new Failure("conflict", `This image is used by ${named(present)}. Take it out there first.`);
  if (uses.length > 0 && !confirmed)
    throw new Failure(
      "conflict",
      `Earlier versions or sent mail show this image: ${named(uses)}. Confirm that they may lose it.`,
    );
  // The files go first, so that a failure leaves a row from which to try again.
  const addresses = [url, ...(widths ?? []).map((width) => copyAddress(url, width))];
  await env.FILES.delete(addresses.map((address) => address.slice(1)));
  await commit(runtime, [
    db.delete(media).where(eq(media.id, id)),
    audit(db, { actorId: user.id, action: "image.deleted", subjectId: id, details: { url } }),
  ]);
}
