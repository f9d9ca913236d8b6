import { clsx } from "clsx";
import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { clockTime, dayIn } from "#contracts/days.ts";
import type { api } from "#web/lib/api.ts";
import { ownZone } from "#web/lib/zone.ts";
import { type Day, hoursOn, touching } from "./week-days.ts";

type Week = InferResponseType<typeof api.admin.week.$get>;
type Row = Omit<Week["consultants"][number], "id" | "calendarFails"> & { id: string | null };

const nobody: Row = { id: null, name: "No consultant", open: [], daysOff: [], busy: [] };

function Booking({ booking }: { booking: Week["bookings"][number] }): ReactNode {
  const [search] = useSearchParams();
  const { id, name, startsAt, status, noShowAt } = booking;
  const outcome = noShowAt ? "No-show" : status === "completed" && "Completed";
  return (
    <Link
      to={`?${new URLSearchParams({ ...Object.fromEntries(search), open: id })}`}
      preventScrollReset
      className={clsx(
        "block rounded-md border px-2 py-1.5 hover:border-accent",
        outcome ? "text-muted" : "border-accent/30 bg-tint",
      )}
    >
      <span className="block font-semibold tabular-nums">{clockTime(startsAt, ownZone())}</span>{" "}
      <span className="wrap-anywhere">{name}</span>
      {outcome && <span className={clsx("block", noShowAt && "text-danger")}> {outcome}</span>}
    </Link>
  );
}

/** One person's day. On a wide screen it is a cell of the grid, and their name is at the head of its row. */
function Diary({ row, day, week }: { row: Row; day: Day; week: Week }): ReactNode {
  const own = touching(week.bookings, day).filter(({ consultantId }) => consultantId === row.id);
  const [open, busy] = [touching(row.open, day), touching(row.busy, day)];
  const noon = (day.start + day.end) / 2;
  const isOff = touching(row.daysOff, { ...day, start: noon, end: noon + 1 }).length > 0;
  const entries = [
    ...own.map((booking) => ({ ...booking, shown: <Booking key={booking.id} booking={booking} /> })),
    ...busy.map((time) => ({
      ...time,
      shown: (
        <p key={time.startsAt} className="rounded-md bg-strong/6 px-2 py-1 text-muted tabular-nums">
          Busy {hoursOn(day, time)}
        </p>
      ),
    })),
  ].sort((a, b) => a.startsAt.localeCompare(b.startsAt));
  const isEmpty = entries.length === 0 && open.length === 0 && !isOff;
  return (
    <div
      className={clsx(
        "grid min-w-0 grid-cols-1 content-start gap-1.5 border-t p-3 text-xs xl:p-2",
        isEmpty && "max-xl:hidden",
        open.length === 0 && row.id && "xl:bg-sunken",
      )}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="text-sm font-medium xl:sr-only">{row.name}</h3>
        <p className="text-muted tabular-nums">
          {[...(isOff ? ["Day off"] : []), ...open.map((time) => hoursOn(day, time))].join(", ")}
        </p>
      </div>
      {entries.map(({ shown }) => shown)}
    </div>
  );
}

/** A list of days, which a wide screen sets side by side with a row for each consultant. */
export function WeekGrid({ week, days }: { week: Week; days: Day[] }): ReactNode {
  const unassigned = week.consultants.length === 0 || week.bookings.some(({ consultantId }) => !consultantId);
  const rows: Row[] = [...week.consultants, ...(unassigned ? [nobody] : [])];
  const today = dayIn(ownZone());
  // A subgrid cannot span rows that are only implied, and a style attribute is barred, so the span is ample.
  const column = "xl:row-[1/span_200] xl:grid xl:grid-rows-subgrid";
  return (
    <div className="grid grid-cols-1 gap-4 xl:grid-cols-[8rem_repeat(7,minmax(0,1fr))] xl:gap-0 xl:overflow-hidden xl:rounded-xl xl:border xl:bg-card">
      <div aria-hidden className={clsx("max-xl:hidden", column)}>
        <div />
        {rows.map(({ id, name }) => (
          <div key={id} className="border-t p-3 text-sm font-medium wrap-anywhere">
            {name}
          </div>
        ))}
      </div>
      {days.map((day) => (
        <section
          key={day.date}
          className={clsx("min-w-0 bg-card max-xl:rounded-xl max-xl:border xl:border-l", column)}
        >
          <div className="grid grid-cols-1 content-start gap-1.5 p-3 xl:p-2">
            <h2 className={clsx("text-sm font-semibold", day.date === today && "text-accent")}>
              {format(parseISO(day.date), "EEE d MMM")}
              {day.date === today && <span className="sr-only">, today</span>}
            </h2>
            {touching(week.blocked, day).map((time) => (
              <p
                key={time.id}
                className="rounded-md bg-warning/8 px-2 py-1 text-xs text-warning wrap-anywhere"
              >
                Blocked {hoursOn(day, time)}
                {time.reason && `: ${time.reason}`}
              </p>
            ))}
          </div>
          {rows.map((row) => (
            <Diary key={row.id} row={row} day={day} week={week} />
          ))}
        </section>
      ))}
    </div>
  );
}
