import { and, eq, inArray, ne } from "drizzle-orm";
import type { PolicyChange, Proof } from "#contracts/accounts.ts";
import { limits } from "#contracts/limits.ts";
import type { NewPasskey } from "#contracts/passkeys.ts";
import { teamRoles } from "#contracts/roles.ts";
import { accountMail, announce } from "#worker/features/accounts/account-mail.ts";
import { confirmIdentity, requireVerified } from "#worker/features/accounts/confirm-identity.ts";
import type { Admission } from "#worker/features/accounts/cookies.ts";
import { renewCredentials, renewSession } from "#worker/features/accounts/credentials.ts";
import { passkeysRequiredNotice } from "#worker/features/accounts/emails.ts";
import { dropCodesWithLastFactor, newRecoveryCodes } from "#worker/features/accounts/recovery-codes.ts";
import { type Caller, commitIfSignedIn } from "#worker/features/accounts/sessions.ts";
import { isEnrolled, readStanding } from "#worker/features/accounts/standing.ts";
import { accessPolicy, passkeys, users } from "#worker/features/accounts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, precondition, roomForOne } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import { challengeMinutes, creationOptions, passkeysOf, verifyCreation } from "./ceremony.ts";

const tooMany = (): Failure =>
  new Failure("conflict", `An account can have ${limits.passkeys} passkeys. Remove one first.`);

/** Only this session can answer its challenge, which thereby stands for the proof. */
export async function offerPasskey(caller: Caller, proof: Proof) {
  const { runtime, user, sessionId } = caller;
  requireVerified(user, "add a passkey");
  const [confirmed, own] = await Promise.all([confirmIdentity(caller, proof), passkeysOf(runtime, user.id)]);
  if (own.length >= limits.passkeys) throw tooMany();
  await confirmed.commit([]);
  return creationOptions(runtime, `add:${sessionId}`, user, own);
}

/** An account's first second factor brings recovery codes, and ends its other sessions. */
export async function addPasskey(
  caller: Caller,
  passkey: NewPasskey,
): Promise<{ id: string; recoveryCodes?: string[]; admission: Admission }> {
  const { runtime, user, sessionId } = caller;
  const { db } = runtime;
  const [made, standing] = await Promise.all([
    verifyCreation(runtime, `add:${sessionId}`, user.id, passkey),
    readStanding(db, eq(users.id, user.id)),
  ]);
  const refusal = new Failure(
    "invalid",
    `The passkey was not accepted. It must ask for your PIN, fingerprint or face, and be made within ${challengeMinutes} minutes of giving your password. Start again.`,
  );
  if (!made || !standing) throw refusal;
  if (standing.passkeys >= limits.passkeys) throw tooMany();

  const id = newId();
  const gains = { enrolled: true, byPasskey: true };
  const recovery = isEnrolled(standing) ? undefined : newRecoveryCodes(db, user.id);
  const renewed = recovery ? renewCredentials(caller, gains) : renewSession(caller, standing, gains);
  const room = roomForOne(db, passkeys, eq(passkeys.userId, user.id), limits.passkeys, tooMany());
  await commitIfSignedIn(
    caller,
    [
      ...made.statements,
      room.precondition,
      db.insert(passkeys).values({ id, userId: user.id, name: passkey.name, ...made.columns }),
      ...(recovery?.statements ?? []),
      ...renewed.statements,
      ...announce(caller, "passkey.added", "A passkey was added to your account", {
        details: { name: passkey.name },
      }),
    ],
    refusal,
  ).catch((error: unknown) => {
    if (!brokeUnique(error, passkeys.credentialId)) return room.explain(error);
    throw new Failure("conflict", "That passkey has been added already.");
  });
  return { id, recoveryCodes: recovery?.codes, admission: renewed.admission };
}

const theirs = ({ user }: Caller, id: string) => and(eq(passkeys.id, id), eq(passkeys.userId, user.id));

export async function renamePasskey(caller: Caller, id: string, name: string): Promise<void> {
  const { db } = caller.runtime;
  const renamed = db.update(passkeys).set({ name }).where(theirs(caller, id)).returning({ id: passkeys.id });
  found(await renamed.get(), "passkey");
}

/** Even the last may go, since it may be in a thief's hands. Every other session ends, for the same reason. */
export async function removePasskey(caller: Caller, id: string, proof: Proof): Promise<Admission> {
  const { db } = caller.runtime;
  const [confirmed, passkey] = await Promise.all([
    confirmIdentity(caller, proof),
    db.select().from(passkeys).where(theirs(caller, id)).get(),
  ]);
  const { name } = found(passkey, "passkey");
  const { admission, statements } = renewCredentials(caller, confirmed);
  await confirmed.commit([
    precondition(db, passkeys, theirs(caller, id)),
    db.delete(passkeys).where(theirs(caller, id)),
    dropCodesWithLastFactor(db, caller.user.id),
    ...statements,
    ...announce(caller, "passkey.removed", "A passkey was removed from your account", { details: { name } }),
  ]);
  return admission;
}

export async function setPolicy(
  caller: Caller,
  { passkeysRequired, ...proof }: PolicyChange,
): Promise<Admission> {
  const { runtime, user } = caller;
  const { db } = runtime;
  const [confirmed, colleagues] = await Promise.all([
    confirmIdentity(caller, proof),
    db
      .select({ email: users.email })
      .from(users)
      .where(and(inArray(users.role, teamRoles), ne(users.id, user.id))),
  ]);
  // So that no owner asks of others what has not worked for them, or shuts themselves out.
  if (passkeysRequired && !proof.passkey)
    throw new Failure("conflict", "Add a passkey to your own account first, and confirm this with it.");
  const gains = { enrolled: confirmed.enrolled, byPasskey: Boolean(proof.passkey) };
  const { admission, statements } = renewSession(caller, confirmed.standing, gains);
  const told = passkeysRequired && !confirmed.standing.passkeysRequired ? colleagues : [];
  const letter = passkeysRequiredNotice(runtime.settings.SITE_URL);
  await confirmed.commit([
    ...statements,
    ...told.map(({ email }) => accountMail(runtime, { kind: "passkeys.required", to: email, letter })),
    db
      .insert(accessPolicy)
      .values({ id: 1, passkeysRequired })
      .onConflictDoUpdate({ target: accessPolicy.id, set: { passkeysRequired } }),
    audit(db, {
      actorId: caller.user.id,
      action: passkeysRequired ? "passkeys.required" : "passkeys.made_optional",
    }),
  ]);
  return admission;
}
