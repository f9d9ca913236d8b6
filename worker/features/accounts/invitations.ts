import { addHours } from "date-fns/addHours";
import { and, eq, gt, ne, or, sql } from "drizzle-orm";
import type { Acceptance, Invite } from "#contracts/accounts.ts";
import { linkHours } from "#contracts/link-lifetimes.ts";
import { audit, auditEach } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { newId, numberedId } from "#worker/platform/db/columns.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { randomToken } from "#worker/platform/tokens.ts";
import { accountMail, capRefusal, mailKey, type Recipient } from "./account-mail.ts";
import { invitationLetter } from "./emails.ts";
import { deadLink } from "./links.ts";
import type { Arrival, Caller } from "./sessions.ts";
import type { Source } from "./source.ts";
import { invitations, users } from "./tables.ts";
import { refuseTakenAddress, takeAddress } from "./take-address.ts";

const invitationMail = (to: string): Recipient => ({ kind: "account.invitation", to });

const withdraw = (runtime: Runtime, email: string) => [
  runtime.db.delete(invitations).where(eq(invitations.email, email)),
  cancelUnsent(runtime.db, { subjectKey: mailKey(runtime, invitationMail(email)) }),
];

/** A second invitation to an address takes the place of the first. */
export async function invite({ runtime, user, claimKey }: Save, { email, role }: Invite): Promise<string> {
  const { db, settings } = runtime;
  const [onTheTeam, overCap] = await Promise.all([
    db.$count(users, and(eq(users.email, email), ne(users.role, "member"))),
    capRefusal(runtime, invitationMail(email)),
  ]);
  if (onTheTeam) {
    const message = "This person is already on the team";
    throw new Failure("conflict", `${message}.`, { fields: { email: message } });
  }
  if (overCap) throw overCap;
  const [id, token] = [newId(), randomToken()];
  const expiresAt = addHours(new Date(), linkHours.invitation);
  await commit(runtime, [
    ...claimKey(id),
    ...withdraw(runtime, email),
    db
      .insert(invitations)
      .values({ id, email, role, tokenHash: sha256(token), invitedBy: user.id, expiresAt }),
    accountMail(runtime, {
      ...invitationMail(email),
      letter: invitationLetter(settings.SITE_URL, token, user.fullName, role),
    }),
    audit(db, { actorId: user.id, action: "invitation.sent", subjectId: id, details: { email, role } }),
  ]);
  return id;
}

export async function withdrawInvitation({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  const thisOne = eq(invitations.id, id);
  const { email } = found(await db.select().from(invitations).where(thisOne).get(), "invitation");
  await commitOr(
    runtime,
    [
      precondition(db, invitations, thisOne),
      ...withdraw(runtime, email),
      audit(db, { actorId: user.id, action: "invitation.withdrawn", subjectId: id, details: { email } }),
    ],
    new Failure("conflict", "This invitation has just been accepted or withdrawn."),
  );
}

/** An invitation to someone or from them would be a way back to the role that they are leaving. */
export function endInvitationsOf(
  db: Database,
  actorId: string,
  person: { id: string; email: string },
): Statement[] {
  const theirs = or(eq(invitations.email, person.email), eq(invitations.invitedBy, person.id));
  const entry = {
    id: numberedId(sql`${invitations}.rowid`),
    actorId,
    action: "invitation.ended",
    subjectId: sql`${invitations.id}`,
    details: sql`json_object('email', ${invitations.email})`,
  };
  return [
    auditEach(
      db,
      entry,
      sql`from ${invitations} where ${and(theirs, gt(invitations.expiresAt, new Date()))}`,
    ),
    db.delete(invitations).where(theirs),
  ];
}

export async function findInvitation({ db }: Runtime, token: string) {
  const live = and(eq(invitations.tokenHash, sha256(token)), gt(invitations.expiresAt, new Date()));
  const invitation = await db.select().from(invitations).where(live).get();
  if (!invitation) throw deadLink();
  return invitation;
}

export async function acceptInvitation(
  runtime: Runtime,
  { token, ...chosen }: Acceptance,
  source: Source,
): Promise<Arrival> {
  const { db } = runtime;
  const { id, email, role } = await findInvitation(runtime, token);
  const { arrival, statements } = await takeAddress(runtime, { ...chosen, email, role, source });
  const thisOne = eq(invitations.id, id);
  await commitOr(
    runtime,
    [
      precondition(db, invitations, thisOne),
      db.delete(invitations).where(thisOne),
      ...statements,
      audit(db, { actorId: arrival.userId, action: "invitation.accepted", subjectId: id, details: { role } }),
    ],
    deadLink(),
  ).catch(refuseTakenAddress);
  return arrival;
}
