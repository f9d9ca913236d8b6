// Staff are bound by other bookings, but not by anyone's hours, limits or calendar, nor by blocked times.
import type { StaffTime } from "#contracts/scheduling.ts";
import { markContacted } from "#worker/features/contacts/index.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { takeFirst, timeTaken } from "./bookings.ts";
import { isInCalendars, loadConsultation, requirePending } from "./change-consultation.ts";
import { type Appointment, inTurn, offering } from "./offer.ts";
import { setTime } from "./set-time.ts";
import { minuteMs, overlap, type Period, periodOf, type Span, spanOf } from "./spans.ts";
import {
  around,
  bookingHorizon,
  type Diary,
  findColleague,
  readTeam,
  stateAt,
  states,
  type Team,
  takesBookings,
} from "./team.ts";

export const appointmentIn = ({ consultant, hours }: Diary, { startsAt, endsAt }: Period): Appointment => ({
  ...{ startsAt, endsAt, consultant },
  meetingLink: hours.meetingLink,
});

export function diaryOf(team: Team, consultantId: string | null, field = "consultantId"): Diary {
  const diary = consultantId === null ? team.firm : findColleague(team, consultantId);
  if (!diary) throw invalidField(field, "That person is not on the staff");
  return diary;
}

/** Those who offer the service, or failing that all who take bookings, with the freest first. */
function whoeverIsFree(
  team: Team,
  time: (diary: Diary) => Span,
  service: string | null,
  assigneeId: string | null,
): Diary[] {
  const able = offering(team, { service });
  const pool = able.length > 0 ? able : team.colleagues.filter(takesBookings);
  if (pool.length === 0) return [team.firm];
  return inTurn(team, pool, [assigneeId])
    .map((diary) => ({ diary, rank: states.indexOf(stateAt(team, diary, time(diary))) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ diary }) => diary);
}

export async function setTimeAsStaff(runtime: Runtime, actorId: string, id: string, asked: StaffTime) {
  const { db } = runtime;
  const start = Date.parse(asked.startsAt);
  const [from, until] = bookingHorizon();
  const [consultation, team] = await Promise.all([
    loadConsultation(runtime, id),
    readTeam(db, [from, Math.max(until, around([start, start])[1])], { except: id, allStaff: true }),
  ]);
  if (start < Date.now()) throw invalidField("startsAt", "That time is in the past");
  requirePending(consultation);
  const { lead, booking, assigneeId, mayBeMailed } = consultation;
  const span = ({ hours }: Diary): Span => [start, start + (asked.minutes ?? hours.slotMinutes) * minuteMs];
  const { consultantId = booking?.consultantId } = asked;
  const diaries =
    consultantId === undefined
      ? whoeverIsFree(team, span, lead.service, assigneeId)
      : [diaryOf(team, consultantId)];
  let changed = false;
  const time = await takeFirst(
    diaries.map((diary) => appointmentIn(diary, periodOf(span(diary)))),
    async (time) => {
      changed = await setTime(runtime, actorId, consultation, time, [markContacted(db, lead.contactId)]);
    },
  );
  if (!time && consultantId === undefined && team.colleagues.some(takesBookings))
    throw timeTaken(
      "Everyone who offers this service is booked then. Pick another time, or name a consultant",
    );
  if (!time) throw timeTaken("That time overlaps another booking. Please pick another");
  const blocked = team.blocked.some((other) => overlap(other, spanOf(time)));
  return { invited: mayBeMailed, changed, blocked, consultant: time.consultant?.name ?? null };
}

export async function reassign(runtime: Runtime, actorId: string, id: string, consultantId: string | null) {
  const [consultation, team] = await Promise.all([
    loadConsultation(runtime, id),
    readTeam(runtime.db, [Date.now(), Date.now()], { allStaff: true }),
  ]);
  requirePending(consultation);
  const { booking } = consultation;
  if (!booking)
    throw new Failure("conflict", "This request has no time yet. Set one, and choose its consultant there.");
  const time = appointmentIn(diaryOf(team, consultantId), booking);
  const changed = booking.consultantId !== consultantId;
  if (changed && !(await takeFirst([time], () => setTime(runtime, actorId, consultation, time, [])))) {
    const message = `${time.consultant?.name} has another booking at that time`;
    throw new Failure("conflict", `${message}.`, { fields: { consultantId: message } });
  }
  return { changed, invited: changed && consultation.mayBeMailed && isInCalendars(consultation) };
}
