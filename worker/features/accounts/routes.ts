import { type Context, Hono } from "hono";
import {
  acceptanceSchema,
  forgotSchema,
  loginSchema,
  registerSchema,
  resetSchema,
  setupSchema,
} from "#contracts/accounts.ts";
import { tokenSchema } from "#contracts/fields.ts";
import { minimumPassword } from "#contracts/limits.ts";
import { passkeyLoginSchema } from "#contracts/passkeys.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { occasion } from "#worker/platform/occasion.ts";
import { admit, clearCookie } from "./cookies.ts";
import { acceptInvitation, findInvitation } from "./invitations.ts";
import { findLink } from "./links.ts";
import { logIn, logInByPasskey } from "./log-in.ts";
import { requestOptions } from "./passkeys/ceremony.ts";
import { register } from "./register.ts";
import { findResetLink, requestReset, resetPassword } from "./reset-password.ts";
import { type Arrival, logOut } from "./sessions.ts";
import { isSetUp, setUpOwner } from "./set-up-owner.ts";
import { sourceOf } from "./source.ts";
import { verifyEmail } from "./verify-email.ts";
import { currentUser } from "./who-is-asking.ts";

async function welcome(c: Context<PublicEnv>, arrival: Arrival): Promise<Pick<Arrival, "user">> {
  occasion().userId = arrival.userId;
  await admit(c, c.var.runtime.settings, arrival);
  return { user: arrival.user };
}

const limited = rateLimit("AUTH_LIMIT");

// Each mailed link has a GET, which tells its page what it is for and changes nothing, and a POST that uses it.
export const authRoutes = new Hono<PublicEnv>()
  .get("/session", async (c) => c.json({ user: await currentUser(c, c.var.runtime) }))
  .post("/register", limited, jsonBody(registerSchema), async (c) => {
    const arrival = await register(c.var.runtime, c.req.valid("json"), await sourceOf(c));
    return c.json(await welcome(c, arrival), 201);
  })
  .post("/login", limited, jsonBody(loginSchema), async (c) => {
    const { arrival, recoveryCodes } = await logIn(c.var.runtime, c.req.valid("json"), await sourceOf(c));
    return c.json({ ...(await welcome(c, arrival)), recoveryCodes });
  })
  // The sign-in page asks whenever it opens, which must not use up the allowance for signing in.
  .post("/passkey/challenge", rateLimit("SEARCH_LIMIT"), async (c) =>
    c.json(await requestOptions(c.var.runtime, "sign-in")),
  )
  .post("/passkey", limited, jsonBody(passkeyLoginSchema), async (c) =>
    c.json(
      await welcome(c, await logInByPasskey(c.var.runtime, c.req.valid("json").passkey, await sourceOf(c))),
    ),
  )
  .post("/logout", async (c) => {
    const user = await currentUser(c, c.var.runtime);
    if (user) await logOut(c.var.runtime, user);
    clearCookie(c, "session");
    return c.json({ user: null });
  })
  .get("/setup", async (c) => c.json({ done: await isSetUp(c.var.runtime) }))
  .post("/setup", limited, jsonBody(setupSchema), async (c) => {
    const arrival = await setUpOwner(c.var.runtime, c.req.valid("json"), await sourceOf(c));
    return c.json(await welcome(c, arrival), 201);
  })
  .get("/verify", limited, query(tokenSchema), async (c) => {
    const { link } = await findLink(c.var.runtime, c.req.valid("query").token, ["verify"]);
    return c.json({ email: link.email });
  })
  .post("/verify", limited, jsonBody(tokenSchema), async (c) =>
    c.json({ email: await verifyEmail(c.var.runtime, c.req.valid("json").token) }),
  )
  .post("/forgot", limited, jsonBody(forgotSchema), async (c) => {
    await requestReset(c.var.runtime, c.req.valid("json").email);
    return c.json({ accepted: true }, 202);
  })
  .get("/reset", limited, query(tokenSchema), async (c) => {
    const { link, account } = await findResetLink(c.var.runtime, c.req.valid("query").token);
    return c.json({
      email: account.email,
      role: account.role,
      removesFactor: link.purpose === "recovery",
      startsAfresh: account.verifiedAt === null,
    });
  })
  .post("/reset", limited, jsonBody(resetSchema(minimumPassword.member)), async (c) =>
    c.json(await welcome(c, await resetPassword(c.var.runtime, c.req.valid("json"), await sourceOf(c)))),
  )
  .get("/invitation", limited, query(tokenSchema), async (c) => {
    const { email, role } = await findInvitation(c.var.runtime, c.req.valid("query").token);
    return c.json({ email, role });
  })
  .post("/invitation", limited, jsonBody(acceptanceSchema), async (c) =>
    c.json(await welcome(c, await acceptInvitation(c.var.runtime, c.req.valid("json"), await sourceOf(c)))),
  );
