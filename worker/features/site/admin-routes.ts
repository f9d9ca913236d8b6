import { type Context, Hono } from "hono";
import { artworks } from "#content/drawings.ts";
import { defaultFirm } from "#content/firm.ts";
import { periodsSchema, revisedFirmSchema } from "#contracts/firm.ts";
import { type Menus, revisedMenusSchema } from "#contracts/menus.ts";
import { paths } from "#contracts/paths.ts";
import { proofSchema, revisedProofSchema } from "#contracts/proof.ts";
import { versionSchema } from "#contracts/publishing.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { type Save, saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { catalogue } from "./catalogue.ts";
import { listPlaceholders } from "./placeholders.ts";
import { loadFirm, lossesUnder, saveFirm } from "./save-firm.ts";
import { deleteProof, listProof, saveProof } from "./save-proof.ts";
import { loadRecord, saveRecord } from "./save-record.ts";
import { showChange } from "./saved-site.ts";

const once = (c: Context<SignedInEnv>, body: object, store: (save: Save) => Promise<unknown>) =>
  saveOnce(c, {
    content: { route: c.req.method + c.req.path, ...body, version: null },
    store,
    recall: () => undefined,
  });

/** Null menus are the defaults, which the web app's manifests declare. */
async function loadMenus(db: Database): Promise<{ version: number; menus: Menus | null }> {
  const { version, value } = await loadRecord<Menus>(db, "menus");
  return { version, menus: value };
}

async function saveMenus(save: Save, version: number, value: Menus | null): Promise<void> {
  await saveRecord(save, "menus", { version, value });
  await showChange(save.runtime);
}

export const siteAdminRoutes = new Hono<SignedInEnv>()
  .get("/firm", async (c) => c.json(await loadFirm(c.var.runtime.db)))
  .put("/firm", jsonBody(revisedFirmSchema), async (c) => {
    const firm = c.req.valid("json");
    await once(c, firm, (save) => saveFirm(save, firm));
    return c.json(await loadFirm(c.var.runtime.db));
  })
  .delete("/firm", jsonBody(versionSchema), async (c) => {
    await once(c, {}, (save) => saveFirm(save, { ...defaultFirm, ...c.req.valid("json") }, { reset: true }));
    return c.json(await loadFirm(c.var.runtime.db));
  })
  .get("/menus", async (c) => c.json(await loadMenus(c.var.runtime.db)))
  .put("/menus", jsonBody(revisedMenusSchema), async (c) => {
    const { version, ...menus } = c.req.valid("json");
    await once(c, menus, (save) => saveMenus(save, version, menus));
    return c.json(await loadMenus(c.var.runtime.db));
  })
  .delete("/menus", jsonBody(versionSchema), async (c) => {
    await once(c, {}, (save) => saveMenus(save, c.req.valid("json").version, null));
    return c.json(await loadMenus(c.var.runtime.db));
  })
  .get("/proof", async (c) => {
    const items = await listProof(c.var.runtime.db);
    return c.json({ items, total: items.length, next: null });
  })
  .post("/proof", jsonBody(proofSchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, {
      content,
      store: (save) => saveProof(save, newId(), content),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  })
  .put("/proof/:id", jsonBody(revisedProofSchema), async (c) => {
    const [id, record] = [c.req.param("id"), c.req.valid("json")];
    await once(c, record, (save) => saveProof(save, id, record));
    return c.json({ id });
  })
  .delete("/proof/:id", async (c) => {
    await deleteProof(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/placeholders", async (c) => {
    const items = await listPlaceholders(c.var.runtime);
    return c.json({ items, total: items.length, next: null });
  })
  .get("/choices", (c) => {
    const { pages, proof } = catalogue();
    return c.json({
      pages: pages.map(({ path, title }) => ({ path, title: path === paths.home ? "Home page" : title })),
      people: proof.filter(({ kind }) => kind === "profile").map(({ name }) => name),
      artworks: [...artworks.keys()].filter((name) => name !== null),
    });
  });

export const retentionRoutes = new Hono<SignedInEnv>().post(
  "/firm/losses",
  jsonBody(periodsSchema),
  async (c) => {
    const { runtime } = c.var;
    return c.json({ losses: await lossesUnder(runtime, await loadFirm(runtime.db), c.req.valid("json")) });
  },
);
