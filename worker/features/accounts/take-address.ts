import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { type Role, roles } from "#contracts/roles.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { lift } from "#worker/platform/throttle/throttle.ts";
import { dropFactors } from "./change-factor.ts";
import { endApiTokens, endCredentials } from "./credentials.ts";
import { dropLinks } from "./links.ts";
import { newPassword, passwordGuesses, storePassword } from "./passwords.ts";
import { type Arrival, openSession } from "./sessions.ts";
import type { Source } from "./source.ts";
import { arePasskeysRequired, isEnrolled, readStanding } from "./standing.ts";
import { users } from "./tables.ts";

export function addressTaken(): Failure {
  const message = "An account with this email already exists";
  return new Failure("conflict", `${message}.`, { fields: { email: message } });
}

export function refuseTakenAddress(error: unknown): never {
  throw brokeUnique(error, users.email) ? addressTaken() : error;
}

export const verifiedHolder = (email: string) => and(eq(users.email, email), isNotNull(users.verifiedAt));

/** The row goes, and not just its password, so that nothing a stranger did under it passes to the true holder. */
export const evictSquatter = (db: Database, email: string): Statement =>
  db.delete(users).where(and(eq(users.email, email), isNull(users.verifiedAt)));

interface Claim {
  email: string;
  fullName: string;
  password: string;
  /** Raises the account to this role. It never lowers one. */
  role?: Role;
  /** For the operator of the site, whose word outranks a second factor. A mailbox's does not. */
  byOperator?: boolean;
  source: Source;
}

/**
 * The statements that give an address's account to someone who has proved it theirs, and put everyone
 * else out. They open a session too, unless the account has a second factor to pass.
 */
export async function takeAddress(
  runtime: Runtime,
  claim: Claim,
): Promise<{ arrival: Arrival; statements: Statement[] }> {
  const { db } = runtime;
  const { email, fullName, role = "member" } = claim;
  const [held, passkeysRequired] = await Promise.all([
    readStanding(db, verifiedHolder(email)),
    arePasskeysRequired(db),
  ]);
  const holder = held?.account;

  const id = holder?.id ?? newId();
  const ended = endCredentials(db, id);
  const raised = holder && roles.indexOf(holder.role) >= roles.indexOf(role) ? {} : { role };
  const fresh = { id, email, role, verifiedAt: new Date() };
  const account = { ...fresh, ...holder, fullName, ...raised, browserStamp: ended.browserStamp };
  const password = await newPassword(claim.password, account);
  const statements: Statement[] = holder
    ? [
        precondition(db, users, and(eq(users.id, id), eq(users.email, email))),
        db
          .update(users)
          .set({ fullName, ...raised })
          .where(eq(users.id, id)),
        ...ended.statements,
        endApiTokens(db, id),
        dropLinks(db, id),
        ...(claim.byOperator ? dropFactors(runtime, id) : []),
      ]
    : [evictSquatter(db, email), db.insert(users).values(account)];
  statements.push(storePassword(db, id, password), lift(runtime, passwordGuesses(email)));

  if (held && isEnrolled(held) && !claim.byOperator) {
    const arrival = { userId: id, browserStamp: account.browserStamp, sessionId: undefined, user: null };
    return { arrival, statements };
  }
  const session = openSession(
    runtime,
    { account, password, factor: null, passkeys: 0, passkeysRequired },
    claim.source,
  );
  return { arrival: session.arrival, statements: [...statements, ...session.statements] };
}

/** A person has one account at most. */
export const accountOf = (db: Database, personId: string) =>
  db
    .select({ email: users.email, fullName: users.fullName })
    .from(users)
    .where(eq(users.personId, personId))
    .get();
