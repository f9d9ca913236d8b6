import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { clockTime, dayIn, longDay } from "#contracts/days.ts";
import { isReadersZone, ownZone } from "#web/lib/zone.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";

export interface FreeTimes {
  items: { startsAt: string }[];
}

export const daysWith = ({ items }: FreeTimes): string[] => [
  ...new Set(items.map(({ startsAt }) => dayIn(ownZone(), new Date(startsAt)))),
];

export interface SlotPickerProps {
  query: UseQueryResult<FreeTimes>;
  /** In the reader's own zone. */
  day: string;
  value: string;
  onChange: (startsAt: string) => void;
  /** The server's reason for refusing the last choice. */
  error?: string | undefined;
  /** What picking no time means, where that is allowed. */
  whenNone?: string;
}

export function SlotPicker({
  query,
  day,
  value,
  onChange,
  error,
  whenNone = "",
}: SlotPickerProps): ReactNode {
  const timeZone = ownZone();
  const { data, refetch } = query;
  useEffect(() => {
    if (error) void refetch();
  }, [error, refetch]);

  // A time that someone else has taken stays in view, so that it is never swapped for "no time" unseen.
  const free = data?.items.map((slot) => slot.startsAt) ?? [];
  const times = [...new Set([...free, ...(value ? [value] : [])])]
    .filter((time) => dayIn(timeZone, new Date(time)) === day)
    .sort();
  const next = data && daysWith(data).find((other) => other > day);
  return (
    <fieldset className="grid min-w-0 gap-2 text-sm">
      <legend className="mb-1.5 font-medium">
        Free times in {isReadersZone() ? "your" : "our"} zone ({timeZone.replaceAll("_", " ")})
      </legend>
      <Loaded query={query}>
        {() =>
          times.length === 0 ? (
            <p role="status" className="text-muted">
              There are no times to book on this day.{next && ` The next day with some is ${longDay(next)}.`}{" "}
              {whenNone}
            </p>
          ) : (
            <>
              <div className="grid grid-cols-[repeat(auto-fill,minmax(4.25rem,1fr))] gap-2">
                {times.map((time) => (
                  <button
                    key={time}
                    type="button"
                    aria-pressed={time === value}
                    onClick={() => onChange(time === value ? "" : time)}
                    className={`button button-secondary px-0 font-mono text-sm aria-pressed:bg-accent! aria-pressed:text-on-accent ${free.includes(time) ? "" : "line-through"}`}
                  >
                    {clockTime(time, timeZone)}
                  </button>
                ))}
              </div>
              {whenNone && <p className="text-muted">Pick a time to book it now. {whenNone}</p>}
            </>
          )
        }
      </Loaded>
      <Notice tone="failure">{error}</Notice>
    </fieldset>
  );
}
