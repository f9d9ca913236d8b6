// Plain numbers, since a request for slots handles tens of thousands of times.
import { TZDate, tzOffset } from "@date-fns/tz";

export const minuteMs = 60_000;
export const dayMs = 86_400_000;

/** In milliseconds since 1970. The end is not part of it. */
export type Span = [start: number, end: number];

export interface Period {
  startsAt: Date;
  endsAt: Date;
}

export const spanOf = ({ startsAt, endsAt }: Period): Span => [startsAt.getTime(), endsAt.getTime()];

export const periodOf = ([start, end]: Span): Period => ({
  startsAt: new Date(start),
  endsAt: new Date(end),
});

export const overlap = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];

/** In order, with those that overlap or touch made one. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** Turns what a wall clock shows, written as if it were UTC, into the instant that it means. */
export type Clock = (wall: number) => number;

export function clockOf(timeZone: string): Clock {
  const offsets = new Map<number, number>();
  function offsetOn(day: number): number {
    const offset = offsets.get(day) ?? tzOffset(timeZone, new Date(day * dayMs)) * minuteMs;
    offsets.set(day, offset);
    return offset;
  }
  return (wall) => {
    const day = Math.floor(wall / dayMs);
    // Asking Intl is slow, and only the days around a change of clocks need more than their offset.
    if (offsetOn(day - 1) === offsetOn(day + 2)) return wall - offsetOn(day - 1);
    const shown = new Date(wall);
    const date = [shown.getUTCFullYear(), shown.getUTCMonth(), shown.getUTCDate()] as const;
    return new TZDate(
      ...date,
      shown.getUTCHours(),
      shown.getUTCMinutes(),
      shown.getUTCSeconds(),
      timeZone,
    ).getTime();
  };
}
