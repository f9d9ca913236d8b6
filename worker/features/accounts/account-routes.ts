import { eq } from "drizzle-orm";
import { Hono } from "hono";
import {
  emailChangeSchema,
  firstCodeSchema,
  nameSchema,
  passwordChangeSchema,
  proofSchema,
} from "#contracts/accounts.ts";
import { tokenSchema } from "#contracts/fields.ts";
import { minimumPassword } from "#contracts/limits.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import {
  awaitedEmailChange,
  cancelEmailChange,
  confirmEmailChange,
  findEmailChange,
  requestEmailChange,
} from "./change-email.ts";
import {
  confirmFactor,
  mustKeepFactor,
  offerFactor,
  removeFactor,
  renewRecoveryCodes,
} from "./change-factor.ts";
import { changePassword } from "./change-password.ts";
import { admit } from "./cookies.ts";
import { passkeyRoutes } from "./passkeys/routes.ts";
import { ownSessionRoutes } from "./session-routes.ts";
import { commitIfSignedIn } from "./sessions.ts";
import { readStanding } from "./standing.ts";
import { accountLinks, recoveryCodes, users } from "./tables.ts";
import { resendVerification } from "./verify-email.ts";

const limited = rateLimit("AUTH_LIMIT");

export const accountRoutes = new Hono<SignedInEnv>()
  .get("/", async (c) => {
    const {
      runtime: { db },
      user,
    } = c.var;
    const [change, standing, recoveryCodesLeft] = await Promise.all([
      db.select().from(accountLinks).where(awaitedEmailChange(user.id)).get(),
      readStanding(db, eq(users.id, user.id)),
      db.$count(recoveryCodes, eq(recoveryCodes.userId, user.id)),
    ]);
    return c.json({
      pendingEmail: change?.email ?? null,
      factorSetUpAt: standing?.factor?.createdAt ?? null,
      recoveryCodesLeft,
      mustKeepFactor: mustKeepFactor(c.var, standing?.passkeys ?? 0),
    });
  })
  .patch("/", limited, jsonBody(nameSchema), async (c) => {
    const {
      runtime: { db },
      user,
    } = c.var;
    const { fullName } = c.req.valid("json");
    await commitIfSignedIn(c.var, [
      db.update(users).set({ fullName }).where(eq(users.id, user.id)),
      // The log shows a colleague by their present name, so it must keep what that was. A member's is never kept.
      audit(db, {
        actorId: user.id,
        action: "name.changed",
        details: user.role === "member" ? undefined : { from: user.fullName, to: fullName },
      }),
    ]);
    return c.json({ fullName });
  })
  .post("/verification", limited, async (c) => {
    await resendVerification(c.var);
    return c.json({ email: c.var.user.email }, 202);
  })
  .post("/email", limited, jsonBody(emailChangeSchema), async (c) => {
    await requestEmailChange(c.var, c.req.valid("json"));
    return c.json({ pendingEmail: c.req.valid("json").email }, 202);
  })
  .delete("/email", limited, async (c) => {
    await cancelEmailChange(c.var);
    return c.json({ pendingEmail: null });
  })
  .get("/email/confirm", query(tokenSchema), async (c) =>
    c.json({ email: (await findEmailChange(c.var, c.req.valid("query").token)).email }),
  )
  .post("/email/confirm", limited, jsonBody(tokenSchema), async (c) => {
    const { email, admission } = await confirmEmailChange(c.var, c.req.valid("json").token);
    await admit(c, c.var.runtime.settings, admission);
    return c.json({ email });
  })
  // The length that the caller's role needs is checked by the operation.
  .post("/password", limited, jsonBody(passwordChangeSchema(minimumPassword.member)), async (c) => {
    await admit(c, c.var.runtime.settings, await changePassword(c.var, c.req.valid("json")));
    return c.json({ changed: true });
  })
  .post("/totp", limited, jsonBody(proofSchema), async (c) =>
    c.json(await offerFactor(c.var, c.req.valid("json"))),
  )
  .post("/totp/confirm", limited, jsonBody(firstCodeSchema), async (c) => {
    const { codes, admission } = await confirmFactor(c.var, c.req.valid("json").code);
    await admit(c, c.var.runtime.settings, admission);
    return c.json({ recoveryCodes: codes });
  })
  .delete("/totp", limited, jsonBody(proofSchema), async (c) => {
    const { admission, enrolled } = await removeFactor(c.var, c.req.valid("json"));
    await admit(c, c.var.runtime.settings, admission);
    return c.json({ enrolled });
  })
  .post("/recovery-codes", limited, jsonBody(proofSchema), async (c) =>
    c.json({ recoveryCodes: await renewRecoveryCodes(c.var, c.req.valid("json")) }),
  )
  .route("/passkeys", passkeyRoutes)
  .route("/sessions", ownSessionRoutes);
