import { Hono } from "hono";
import { proofSchema } from "#contracts/accounts.ts";
import { newPasskeySchema, passkeyNameSchema } from "#contracts/passkeys.ts";
import { admit } from "#worker/features/accounts/cookies.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { passkeysOf, requestOptions } from "./ceremony.ts";
import { addPasskey, offerPasskey, removePasskey, renamePasskey } from "./manage-passkeys.ts";

const limited = rateLimit("AUTH_LIMIT");

export const passkeyRoutes = new Hono<SignedInEnv>()
  .get("/", async (c) => {
    const own = await passkeysOf(c.var.runtime, c.var.user.id);
    const items = own.map(({ id, name, createdAt, lastUsedAt, synced }) => ({
      id,
      name,
      createdAt,
      lastUsedAt,
      synced,
    }));
    return c.json({ items, total: items.length, next: null });
  })
  .post("/challenge", limited, async (c) => {
    const { runtime, user, sessionId } = c.var;
    return c.json(await requestOptions(runtime, `proof:${sessionId}`, await passkeysOf(runtime, user.id)));
  })
  .post("/options", limited, jsonBody(proofSchema), async (c) =>
    c.json(await offerPasskey(c.var, c.req.valid("json"))),
  )
  .post("/", limited, jsonBody(newPasskeySchema), async (c) => {
    const { admission, ...added } = await addPasskey(c.var, c.req.valid("json"));
    await admit(c, c.var.runtime.settings, admission);
    return c.json(added, 201);
  })
  .patch("/:id", limited, jsonBody(passkeyNameSchema), async (c) => {
    await renamePasskey(c.var, c.req.param("id"), c.req.valid("json").name);
    return c.json({ id: c.req.param("id") });
  })
  .delete("/:id", limited, jsonBody(proofSchema), async (c) => {
    await admit(
      c,
      c.var.runtime.settings,
      await removePasskey(c.var, c.req.param("id"), c.req.valid("json")),
    );
    return c.json({ id: c.req.param("id") });
  });
