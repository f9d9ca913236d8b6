import { eq } from "drizzle-orm";
import type { Reset } from "#contracts/accounts.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { passwordNotice } from "./change-password.ts";
import { findLink, mailLink, spendLink } from "./links.ts";
import type { Arrival } from "./sessions.ts";
import type { Source } from "./source.ts";
import { users } from "./tables.ts";
import { refuseTakenAddress, takeAddress } from "./take-address.ts";

/**
 * The same statements run whether or not there is an account. Earlier links stay good, so a stranger
 * who uses up the address's share of mail leaves its holder with links that work.
 */
export function requestReset(runtime: Runtime, email: string): Promise<void> {
  return commit(runtime, mailLink(runtime, "reset", email, eq(users.email, email)));
}

/** A recovery link, which only `npm run recover-owner` makes, is a reset that also removes the app and the passkeys. */
export const findResetLink = (runtime: Runtime, token: string) =>
  findLink(runtime, token, ["reset", "recovery"]);

export async function resetPassword(
  runtime: Runtime,
  { token, password, fullName: typedName }: Reset,
  source: Source,
): Promise<Arrival> {
  const { link, account } = await findResetLink(runtime, token);
  const { email } = account;
  // Whoever opened an unverified account may be a stranger, so its name goes with the rest of it.
  const fullName = account.verifiedAt
    ? account.fullName
    : (typedName ?? email.slice(0, email.lastIndexOf("@")));
  const byOperator = link.purpose === "recovery";
  const { arrival, statements } = await takeAddress(runtime, {
    email,
    fullName,
    password,
    byOperator,
    source,
  });
  await spendLink(runtime, link, [
    ...statements,
    audit(runtime.db, { actorId: arrival.userId, action: byOperator ? "owner.recovered" : "password.reset" }),
    passwordNotice(runtime, email),
  ]).catch(refuseTakenAddress);
  return arrival;
}
