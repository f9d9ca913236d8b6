import type { PasswordChange } from "#contracts/accounts.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { accountMail } from "./account-mail.ts";
import { confirmIdentity } from "./confirm-identity.ts";
import type { Admission } from "./cookies.ts";
import { endApiTokens, renewCredentials } from "./credentials.ts";
import { securityNotice } from "./emails.ts";
import { dropLinks } from "./links.ts";
import { newPassword, storePassword } from "./passwords.ts";
import type { Caller } from "./sessions.ts";

export function passwordNotice(runtime: Runtime, to: string): Statement {
  const letter = securityNotice("Your password was changed", runtime.settings.SITE_URL);
  return accountMail(runtime, { kind: "password.changed", to, letter });
}

export async function changePassword(caller: Caller, input: PasswordChange): Promise<Admission> {
  const { runtime, user } = caller;
  const { db } = runtime;
  const chosen = await newPassword(input.newPassword, user, "newPassword");
  const confirmed = await confirmIdentity(caller, input);
  const { admission, statements } = renewCredentials(caller, confirmed);
  await confirmed.commit([
    storePassword(db, user.id, chosen),
    endApiTokens(db, user.id),
    ...statements,
    // A squatter must not be able to cancel the reset link that the address's holder has asked for.
    dropLinks(db, user.id, user.verified ? undefined : "new-email"),
    audit(db, { actorId: user.id, action: "password.changed" }),
    passwordNotice(runtime, user.email),
  ]);
  return admission;
}
