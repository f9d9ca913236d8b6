import { eq } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { brokeUnique } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { idempotencyKeys } from "#worker/platform/idempotency/tables.ts";
import { outdatePages } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { loadPiece, selectWithDraft } from "./save-piece.ts";
import { type PdfFile, publications, type WithDraft } from "./tables.ts";

// No SVG: it can hold scripts.
export const imageTypes: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
  avif: "image/avif",
};

/** By its bytes. A file's name and stated type are whatever the sender likes. */
async function extensionOf(bytes: Uint8Array): Promise<string> {
  const { fileTypeFromBuffer } = await import("file-type");
  const extension = (await fileTypeFromBuffer(bytes.subarray(0, 65_536)).catch(() => undefined))?.ext ?? "";
  return extension === "apng" ? "png" : extension;
}

/** Answers the image's address. It cannot be guessed, so a draft's images stay as private as the draft. */
export async function uploadImage({ runtime, user, claimKey }: Save, bytes: Uint8Array): Promise<string> {
  const { db, env } = runtime;
  const extension = await extensionOf(bytes);
  if (!Object.hasOwn(imageTypes, extension))
    throw new Failure("invalid", "That file is not a PNG, JPEG, WebP or AVIF image.");
  const url = paths.media(`${crypto.randomUUID()}.${extension}`);
  await env.FILES.put(url.slice(1), bytes);
  const recorded = audit(db, { actorId: user.id, action: "image.uploaded", details: { url } });
  await commit(runtime, [...claimKey(url), recorded]).catch(async (error: unknown) => {
    if (brokeUnique(error, idempotencyKeys.key)) await env.FILES.delete(url.slice(1));
    throw error;
  });
  return url;
}

async function storeOwnPdf({ env }: Runtime, id: string, bytes: Uint8Array): Promise<PdfFile> {
  if (new TextDecoder().decode(bytes.subarray(0, 5)) !== "%PDF-")
    throw new Failure("invalid", "That file is not a PDF.");
  const pages = await (await import("./pdf/count-pages.ts")).countPdfPages(bytes);
  const key = `whitepapers/${id}/${crypto.randomUUID()}.pdf`;
  await env.FILES.put(key, bytes);
  return { key, uploaded: true, pages: pages ?? null, bytes: bytes.length, missingCharacters: [] };
}

/** Puts staff's own file in place of the typeset one, or with no bytes goes back to that. */
export async function replacePdf(
  runtime: Runtime,
  user: User,
  id: string,
  bytes?: Uint8Array,
): Promise<WithDraft> {
  const { db, env } = runtime;
  const before = await loadPiece(runtime, id);
  if (before.type !== "whitepaper") throw new Failure("conflict", "Only a whitepaper has a PDF.");
  const pdf = bytes ? await storeOwnPdf(runtime, id, bytes) : null;
  const [, , [after]] = await db.batch([
    db.update(publications).set({ pdf }).where(eq(publications.id, id)),
    audit(db, { actorId: user.id, action: pdf ? "pdf.uploaded" : "pdf.removed", subjectId: id }),
    selectWithDraft(db, id),
  ]);
  await outdatePages(runtime);
  if (before.pdf) await env.FILES.delete(before.pdf.key);
  return found(after, "piece");
}
