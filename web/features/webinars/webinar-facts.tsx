import { CalendarDays, Clock, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { dayIn, longDay, longMoment } from "#contracts/days.ts";
import { firm } from "#web/lib/site.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { ownZone } from "#web/lib/zone.ts";
import type { Webinar } from "./webinar.ts";

/** The firm's zone until the page has hydrated, and the visitor's from then on. */
export function useReadersZone(): string {
  return useHydrated() ? ownZone() : firm().timeZone;
}

export function WebinarFacts({
  webinar,
  className = "",
}: {
  webinar: Webinar;
  className?: string;
}): ReactNode {
  const zone = useReadersZone();
  const { kind, startsAt, minutes, presenter, illustrative } = webinar;
  const when =
    kind === "recorded" ? `Recorded ${longDay(dayIn(zone, new Date(startsAt)))}` : longMoment(startsAt, zone);
  return (
    <ul
      className={`flex flex-wrap gap-x-6 gap-y-2 text-sm text-muted *:flex *:gap-2 [&_svg]:mt-0.5 [&_svg]:text-accent ${className}`}
    >
      <li>
        <CalendarDays size={16} /> <time dateTime={startsAt}>{when}</time>
      </li>
      <li>
        <Clock size={16} /> {minutes} minutes
      </li>
      <li>
        <UserRound size={16} /> {presenter}
        {illustrative && " (illustrative)"}
      </li>
    </ul>
  );
}
