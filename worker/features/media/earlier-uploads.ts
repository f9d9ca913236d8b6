// Before there was a library, an upload was a file in R2 and nothing more. It keeps its address and its bytes.
import { eq, isNull, sql } from "drizzle-orm";
import { backdatedId } from "#worker/platform/db/columns.ts";
import { insertEach, onceInSitesLife } from "#worker/platform/db/statements.ts";
import { siteSetup } from "#worker/platform/db/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { readImage } from "./read-image.ts";
import { largest, storeCopies } from "./store-image.ts";
import { media } from "./tables.ts";
import { measure, resize, unlessUnreadable } from "./transform.ts";

const step = "earlier-uploads-listed";
/** A random UUID. Today's are of version 5, and one of those without a row is still being stored. */
const earlierKey = /^media\/[\da-f]{8}-[\da-f]{4}-4[\da-f-]{21}\.\w+$/;
const mostInOneRun = 10;

async function listFiles({ db, env }: Runtime): Promise<void> {
  let cursor: string | undefined;
  do {
    const page = await env.FILES.list({ prefix: "media/", cursor });
    const files = page.objects
      .filter(({ key }) => earlierKey.test(key))
      .map(({ key, size, uploaded }) => [backdatedId(+uploaded), +uploaded, `/${key}`, size]);
    const row = {
      id: sql`value ->> 0`,
      createdAt: sql`value ->> 1`,
      url: sql`value ->> 2`,
      bytes: sql`value ->> 3`,
    };
    const source = sql`from json_each(${JSON.stringify(files)}) where true`;
    await insertEach(db, media, { ...row, name: "Earlier upload", alt: "" }, source).onConflictDoNothing();
    cursor = page.truncated ? page.cursor : undefined;
  } while (cursor);
  await onceInSitesLife(db, step).onConflictDoNothing();
}

async function makeCopies(runtime: Runtime, url: string) {
  const file = await readImage(runtime, url);
  if (!file) return undefined;
  // Measured once it is upright.
  const upright = await resize(runtime, file, "webp", largest);
  const size = await measure(runtime, upright);
  return { ...size, widths: await storeCopies(runtime, url, upright, size.width) };
}

export async function adoptEarlierUploads(runtime: Runtime): Promise<void> {
  const { db } = runtime;
  if ((await db.$count(siteSetup, eq(siteSetup.step, step))) === 0) await listFiles(runtime);
  for (const { url } of await db.select().from(media).where(isNull(media.widths)).limit(mostInOneRun)) {
    const copies = await makeCopies(runtime, url).catch(unlessUnreadable);
    await db
      .update(media)
      .set(copies ?? { widths: [] })
      .where(eq(media.url, url));
  }
}
