import { rolesWith } from "#contracts/permissions.ts";
import type { Role } from "#contracts/roles.ts";

/** Said before a change of password, email or factor. */
export function whatEnds({ role }: { role: Role }, { newPassword = false } = {}): string {
  const feed = rolesWith("calendar:subscribe").includes(role)
    ? ", and ends your calendar feed if you have one"
    : "";
  const tokens =
    newPassword && rolesWith("tokens:write").includes(role) ? " It revokes your API tokens too." : "";
  return `This signs you out everywhere else${feed}.${tokens}`;
}

export const signInInstead = "Sign in with the password that you chose then.";
