import { eq } from "drizzle-orm";
import type { Registration } from "#contracts/accounts.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { mailLink } from "./links.ts";
import { newPassword, storePassword } from "./passwords.ts";
import { type Arrival, openSession } from "./sessions.ts";
import type { Source } from "./source.ts";
import { users } from "./tables.ts";
import { refuseTakenAddress } from "./take-address.ts";

export async function register(
  runtime: Runtime,
  { email, fullName, password }: Registration,
  source: Source,
): Promise<Arrival> {
  const id = newId();
  const unproved = { role: "member", verifiedAt: null, browserStamp: null } as const;
  const account = { id, email, fullName, ...unproved };
  const chosen = await newPassword(password, account);
  const standing = { account, password: chosen, factor: null, passkeys: 0, passkeysRequired: false };
  const { arrival, statements } = openSession(runtime, standing, source);
  await commit(runtime, [
    runtime.db.insert(users).values(account),
    storePassword(runtime.db, id, chosen),
    ...statements,
    ...mailLink(runtime, "verify", email, eq(users.id, id)),
  ]).catch(refuseTakenAddress);
  return arrival;
}
