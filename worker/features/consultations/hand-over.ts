// What becomes of the bookings of someone who leaves the team.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { users } from "#worker/features/accounts/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Leaving } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { isToCome, othersDuring } from "./bookings.ts";
import { consultationFields } from "./change-consultation.ts";
import { cancellation } from "./close-consultation.ts";
import { inTurn, offering } from "./offer.ts";
import { appointmentStatements } from "./set-time.ts";
import { type Span, spanOf } from "./spans.ts";
import { appointmentIn, diaryOf } from "./staff-changes.ts";
import { bookings } from "./tables.ts";
import { bookingHorizon, type Colleague, findColleague, readTeam, stateAt, type Team } from "./team.ts";

/** Each takes up to nine statements, and an invocation may make 1,000. The trigger leaves any more with no one. */
const mostHandedOver = 100;

export const isStillToHold = (): SQL | undefined =>
  and(isToCome(), sql`(select status from leads where leads.id = bookings.id) = 'pending'`);

const readComing = (db: Database, which: SQL | undefined) =>
  db
    .select(consultationFields)
    .from(bookings)
    .crossJoin(leads)
    .where(and(which, isStillToHold(), eq(leads.id, bookings.id)))
    .orderBy(bookings.endsAt);
type Coming = Awaited<ReturnType<typeof readComing>>;

function successor(team: Team, choice: string, service: string | null, time: Span): Colleague | undefined {
  if (choice === "share")
    return inTurn(team, offering(team, { service }), []).find((one) => stateAt(team, one, time) === "free");
  const named = findColleague(team, choice);
  return named && stateAt(team, named, time) !== "booked" ? named : undefined;
}

function handOver(runtime: Runtime, actorId: string | null, coming: Coming, whole: Team, choice: string) {
  const { db } = runtime;
  const leaverId = coming[0]?.booking.consultantId;
  const colleagues = whole.colleagues.filter(({ consultant }) => consultant.id !== leaverId);
  const team = { ...whole, colleagues, booked: [...whole.booked] };
  let given = 0;
  const statements = coming.slice(0, mostHandedOver).flatMap(({ lead, booking }): Statement[] => {
    // Without their consultant, so that nothing more is mailed to someone who has left.
    const consultation = { lead, booking, consultant: null };
    const action = choice === "cancel" ? "consultation.cancelled" : "consultation.reassigned";
    const entry = audit(db, { actorId, action, subjectId: lead.id, contactId: lead.contactId });
    if (choice === "cancel") return [...cancellation(runtime, consultation, true), entry];
    const span = spanOf(booking);
    const next = successor(team, choice, lead.service, span);
    const change = [
      ...appointmentStatements(runtime, consultation, appointmentIn(next ?? team.firm, booking)),
      entry,
    ];
    if (!next) return change;
    const { id } = next.consultant;
    team.booked.push({ id: lead.id, consultantId: id, span });
    given++;
    return [
      precondition(db, users, and(eq(users.id, id), eq(othersDuring(lead.id, id, span), 0))),
      ...change,
    ];
  });
  const cancelled = choice === "cancel" ? Math.min(coming.length, mostHandedOver) : 0;
  const counts = {
    "given to a colleague": given,
    cancelled,
    "left with no consultant": coming.length - given - cancelled,
  };
  const told = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  return { statements, outcome: told.length > 0 ? `Their bookings: ${told.join(", ")}.` : "" };
}

export async function onLeavingTeam(runtime: Runtime, { actorId, userId, bookings: choice }: Leaving) {
  const { db } = runtime;
  const theirs = eq(bookings.consultantId, userId);
  const [coming, team] = await Promise.all([
    readComing(db, theirs),
    readTeam(db, bookingHorizon(), { allStaff: true }),
  ]);
  if (coming.length > 0 && !choice) {
    const message = `This person has consultations to come (${coming.length}). Say what becomes of them`;
    throw new Failure("conflict", `${message}.`, { fields: { bookings: message } });
  }
  if (choice === userId) throw invalidField("bookings", "Choose a colleague who is staying");
  if (choice && !["share", "unassign", "cancel"].includes(choice)) diaryOf(team, choice, "bookings");
  const { statements, outcome } = handOver(runtime, actorId, coming, team, choice ?? "unassign");
  const noneSince = sql`(select count(*) from ${bookings} where ${and(theirs, isStillToHold())}) <= ${coming.length}`;
  return {
    statements: [precondition(db, users, and(eq(users.id, userId), noneSince)), ...statements],
    outcome,
  };
}

/** Someone who deletes their own account is not asked: their bookings are shared out. */
export async function shareOutOnErasure(
  runtime: Runtime,
  theirAccount: SQL,
  theirLeads: SQL,
): Promise<Statement[]> {
  const theirs = sql`${bookings.consultantId} in (select ${users.id} from ${users} where ${theirAccount})`;
  const coming = await readComing(runtime.db, and(theirs, sql`not coalesce(${theirLeads}, false)`));
  if (coming.length === 0) return [];
  return handOver(runtime, null, coming, await readTeam(runtime.db, bookingHorizon()), "share").statements;
}
