// An account with its credentials, and what those let it do.
import { eq, type SQL, sql } from "drizzle-orm";
import { minimumPassword } from "#contracts/limits.ts";
import { permissionsOf } from "#contracts/permissions.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { derivedKey } from "#worker/platform/digests.ts";
import type { User } from "#worker/platform/http/context.ts";
import { dataSecrets } from "#worker/platform/keys.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { accessPolicy, type Password, passkeys, passwords, secondFactors, users } from "./tables.ts";

export interface Standing {
  account: Pick<
    typeof users.$inferSelect,
    "id" | "email" | "fullName" | "role" | "verifiedAt" | "browserStamp"
  >;
  password: Password | null;
  /** An authenticator app. */
  factor: typeof secondFactors.$inferSelect | null;
  passkeys: number;
  /** Of the team. */
  passkeysRequired: boolean;
}

/** For a select from `users`, with `passwords` and `secondFactors` left-joined. */
export const standingFields = {
  account: users,
  password: passwords,
  factor: secondFactors,
  passkeys: sql<number>`(select count(*) from ${passkeys} where ${eq(passkeys.userId, users.id)})`,
  passkeysRequired:
    sql`exists (select 1 from ${accessPolicy} where ${accessPolicy.passkeysRequired})`.mapWith(Boolean),
};

export function readStanding(db: Database, which: SQL | undefined) {
  return db
    .select(standingFields)
    .from(users)
    .leftJoin(passwords, eq(passwords.userId, users.id))
    .leftJoin(secondFactors, eq(secondFactors.userId, users.id))
    .where(which)
    .get();
}

export const arePasskeysRequired = async (db: Database): Promise<boolean> =>
  (await db.$count(accessPolicy, eq(accessPolicy.passkeysRequired, true))) > 0;

/** A passkey counts, or a stolen password could be used to enrol a factor of the thief's own. */
export const isEnrolled = ({ factor, passkeys }: Standing): boolean => factor !== null || passkeys > 0;

const needsPasskey = ({ account, passkeysRequired }: Standing): boolean =>
  passkeysRequired && account.role !== "member";

/** As the browser is told. */
export interface SessionUser extends Omit<User, "personId"> {
  /** What they can give besides the password, apart from a recovery code. */
  usesApp: boolean;
  usesPasskey: boolean;
  /** Of them, by an owner's rule. */
  passkeyRequired: boolean;
  /** Of their password. */
  easyToGuess: boolean;
  /** With which the admin area encrypts unsaved text in the browser, the newest first. */
  draftKeys: string[];
  /** What someone on the team has yet to do before the admin area opens to them. */
  outstanding: string[];
}

function outstanding({ settings }: Runtime, standing: Standing, byPasskey: boolean): string[] {
  const { account, password, passkeys } = standing;
  if (account.role === "member") return [];
  const steps: string[] = [];
  if (password?.short) steps.push(`choose a password of at least ${minimumPassword.staff} characters`);
  else if (password?.weak) steps.push("choose a password that is harder to guess");
  if (needsPasskey(standing) && passkeys === 0) steps.push("add a passkey");
  else if (needsPasskey(standing) && !byPasskey) steps.push("sign in with your passkey, or add a new one");
  else if (settings.REQUIRE_STAFF_MFA && !isEnrolled(standing)) steps.push("set up two-step sign-in");
  return steps;
}

/** A code can be phished. Where passkeys are required it would be a way round them, so it stops counting. */
export const appCounts = (standing: Standing): boolean =>
  standing.factor !== null && !(needsPasskey(standing) && standing.passkeys > 0);

export function sessionUser(runtime: Runtime, standing: Standing, byPasskey: boolean): SessionUser {
  const { id, email, fullName, role, verifiedAt } = standing.account;
  return {
    ...{ id, email, fullName, role },
    permissions: permissionsOf(role),
    verified: verifiedAt !== null,
    enrolled: isEnrolled(standing),
    usesApp: appCounts(standing),
    usesPasskey: standing.passkeys > 0,
    passkeyRequired: needsPasskey(standing),
    easyToGuess: standing.password?.weak ?? false,
    draftKeys:
      role === "member"
        ? []
        : dataSecrets(runtime.settings).map((secret) => derivedKey(secret, `drafts:${id}`).toString("hex")),
    outstanding: outstanding(runtime, standing, byPasskey),
  };
}
