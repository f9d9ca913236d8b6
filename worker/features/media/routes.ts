import { getTableColumns } from "drizzle-orm";
import { Hono } from "hono";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { mediaChangeSchema, mediaDeletionSchema, uploadSchema } from "#contracts/media.ts";
import { paths } from "#contracts/paths.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import { bytesBody } from "#worker/platform/http/body.ts";
import type { PublicEnv, SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { storedFile } from "#worker/platform/http/stored-file.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { changeMedia, deleteMedia, loadMedia, usesOf } from "./change-media.ts";
import { pictureOf } from "./pictures.ts";
import { addToLibrary, storeImage, typeOf } from "./store-image.ts";
import { type Media, media } from "./tables.ts";
import { type Extension, imageTypes } from "./transform.ts";

function libraryView(row: Media) {
  const { widths: _, ...shown } = row;
  return { ...shown, picture: pictureOf(row) };
}

export const mediaAdminRoutes = new Hono<SignedInEnv>()
  .get("/media", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const where = matchesSearch(q, [media.name, media.alt, media.url]);
    const page = await listPage(
      c.var.runtime.db,
      { table: media, fields: getTableColumns(media), where },
      cursor,
    );
    return c.json({ ...page, items: page.items.map(libraryView) });
  })
  .post("/media", query(uploadSchema), async (c) => {
    const { runtime, user } = c.var;
    const bytes = await bytesBody(c, limits.imageBytes);
    const row = await addToLibrary(runtime, bytes, { ...c.req.valid("query"), actorId: user.id });
    return c.json(libraryView(row), 201);
  })
  .get("/media/:id", async (c) => {
    const row = await loadMedia(c.var.runtime, c.req.param("id"));
    return c.json({ ...libraryView(row), uses: await usesOf(c.var.runtime, row.url) });
  })
  .patch("/media/:id", jsonBody(mediaChangeSchema), async (c) =>
    c.json(libraryView(await changeMedia(c.var.runtime, c.var.user, c.req.param("id"), c.req.valid("json")))),
  )
  .delete("/media/:id", query(mediaDeletionSchema), async (c) => {
    await deleteMedia(c.var.runtime, c.var.user, c.req.param("id"), Boolean(c.req.valid("query").confirm));
    return c.json({ id: c.req.param("id") });
  })
  .post("/images", async (c) => {
    const bytes = await bytesBody(c, limits.imageBytes);
    if (!["png", "apng", "jpg", "webp", "avif"].includes(await typeOf(bytes)))
      throw new Failure("invalid", "That file is not a PNG, JPEG, WebP or AVIF image.");
    const url = await saveOnce(c, {
      content: { image: sha256(bytes) },
      store: ({ runtime, user, claimKey }) => storeImage(runtime, bytes, { actorId: user.id, claimKey }),
      recall: (url) => url,
    });
    return c.json({ url }, 201);
  });

export const mediaFiles = new Hono<PublicEnv>().get(paths.media(":file{[\\w-]{36,42}\\.\\w{3,4}}"), (c) =>
  storedFile(c.var.runtime, c.req.path.slice(1), {
    "Content-Type": imageTypes[c.req.path.split(".").at(-1) as Extension],
    "Cache-Control": "public, max-age=31536000, immutable",
    // Link previews, feed readers and mail clients show these.
    "Cross-Origin-Resource-Policy": "cross-origin",
  }),
);
