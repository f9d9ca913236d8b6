import type ICAL from "ical.js";
import { DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import { type Clock, dayMs, type Span } from "../spans.ts";
import { type FeedEvent, type Moment, momentAt } from "./events.ts";
import { floating } from "./zones.ts";

const mostSteps = 100_000;

/** What the expansion of one feed shares. */
export interface Expansion {
  window: Span;
  clockFor: (zone: string | undefined) => Clock;
  steps: number;
}

const instantOf = ({ clockFor }: Expansion, { wall, zone }: Moment): number => clockFor(zone)(wall);

/** A daily or weekly rule with no count is the same from any of its periods, so its past can be skipped. */
function firstToFollow({ freq, interval, count }: ICAL.Recur, start: number, earliest: number): number {
  if (count || (freq !== "DAILY" && freq !== "WEEKLY")) return start;
  const period = interval * (freq === "DAILY" ? 1 : 7) * dayMs;
  return start + Math.max(0, Math.floor((earliest - start) / period) - 1) * period;
}

/** The starts that one rule gives, on the wall clock, from about `earliest` to `latest`. */
function* follow(
  expansion: Expansion,
  given: ICAL.Recur,
  start: Moment,
  [earliest, latest]: Span,
): Generator<number> {
  // ical.js walks through an interval one day at a time.
  if (given.interval > 1000) throw new Error("The interval is too long.");
  const until = given.until && momentAt(given.until);
  if (start.wall > latest || (until && until.wall < earliest)) return;
  const isOver = (wall: number): boolean => {
    if (!until) return false;
    if (until.isDate) return wall >= until.wall + dayMs;
    return (until.zone ? instantOf(expansion, { ...start, wall }) : wall) > until.wall;
  };
  const rule = given.clone();
  // ical.js would compare it with the wall clock, though it is in UTC.
  rule.until = floating(latest);
  const iterator = rule.iterator(floating(firstToFollow(rule, start.wall, earliest)));
  // It asks this of each date that it tries, and would try for ever on a rule such as 30 February.
  const matches = iterator.check_contracting_rules.bind(iterator);
  iterator.check_contracting_rules = () => {
    if (++expansion.steps > mostSteps)
      throw new DeliveryRefused(`Its events repeat more than ${mostSteps.toLocaleString("en")} times.`);
    return momentAt(iterator.last).wall > latest || matches();
  };
  for (let next = iterator.next(); next; next = iterator.next()) {
    const { wall } = momentAt(next);
    if (isOver(wall)) return;
    if (wall >= earliest) yield wall;
  }
}

/** An all-day event ends at a midnight, however long the day. Any other keeps its exact length. */
function spanFrom(expansion: Expansion, { start, end }: FeedEvent, from: Moment): Span {
  const begins = instantOf(expansion, from);
  if (start.isDate)
    return [begins, instantOf(expansion, { ...from, wall: from.wall + end.wall - start.wall })];
  return [begins, begins + instantOf(expansion, end) - instantOf(expansion, start)];
}

/** Where either side is a date, the day decides: Outlook names an all-day occurrence by its midnight. */
function isAmong(expansion: Expansion, moments: Moment[]): (start: Moment) => boolean {
  const dayOf = ({ wall }: Moment): number => Math.floor(wall / dayMs);
  const instants = new Set(moments.map((moment) => instantOf(expansion, moment)));
  const days = new Set(moments.map(dayOf));
  const wholeDays = new Set(moments.filter(({ isDate }) => isDate).map(dayOf));
  return (start) =>
    start.isDate
      ? days.has(dayOf(start))
      : wholeDays.has(dayOf(start)) || instants.has(instantOf(expansion, start));
}

function seriesTimes(expansion: Expansion, series: FeedEvent, changes: FeedEvent[]): Span[] {
  const { start, end, rules, added, removed } = series;
  const shifts = changes
    .flatMap((event) =>
      event.replaces?.andLater ? { event, from: instantOf(expansion, event.replaces) } : [],
    )
    .map((shift) => ({ ...shift, by: instantOf(expansion, shift.event.start) - shift.from }))
    .sort((a, b) => a.from - b.from);
  if (!series.isBusy && shifts.length === 0) return [];
  // No wall clock is more than a day from UTC.
  const slack = dayMs + Math.max(0, ...shifts.map(({ by }) => Math.abs(by)));
  const reach: Span = [expansion.window[0] - (end.wall - start.wall) - slack, expansion.window[1] + slack];
  const walls = rules.flatMap((rule) => [...follow(expansion, rule, start, reach)]);
  const isGone = isAmong(expansion, [...removed, ...changes.flatMap(({ replaces }) => replaces ?? [])]);
  const occurrences: FeedEvent["added"] = [
    { start },
    ...walls.map((wall) => ({ start: { ...start, wall } })),
    ...added,
  ];
  return occurrences.flatMap((one): Span[] => {
    if (isGone(one.start)) return [];
    const begins = instantOf(expansion, one.start);
    const { event = series, by = 0 } = shifts.findLast(({ from }) => from < begins) ?? {};
    if (!event.isBusy) return [];
    if (one.end) return [[begins, instantOf(expansion, one.end)]];
    return [spanFrom(expansion, event, { ...one.start, wall: one.start.wall + by })];
  });
}

/** When the events that share one UID are busy: a series and its changed occurrences, or either alone. */
export function busyTimesOf(expansion: Expansion, events: FeedEvent[]): Span[] {
  const editions = Map.groupBy(events, ({ replaces }) => replaces && instantOf(expansion, replaces));
  const current = [...editions.values()].flatMap((same) => {
    const newest = Math.max(...same.map(({ sequence }) => sequence));
    return same.filter(({ sequence }) => sequence === newest);
  });
  const changes = current.filter(({ replaces }) => replaces);
  return current.flatMap((event) => {
    if (!event.replaces) return seriesTimes(expansion, event, changes);
    return event.isBusy ? [spanFrom(expansion, event, event.start)] : [];
  });
}
