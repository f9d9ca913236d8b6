import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { dayIn, longDay } from "#contracts/days.ts";
import { calendarDay } from "#contracts/fields.ts";
import { weekOf } from "#web/features/consultations/week-days.ts";
import { WeekGrid } from "#web/features/consultations/week-grid.tsx";
import { LeadDialog } from "#web/features/leads/lead-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { ownZone } from "#web/lib/zone.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

export function Component(): ReactNode {
  const day = calendarDay.safeParse(useSearchParams()[0].get("day")).data ?? dayIn(ownZone());
  const days = weekOf(day);
  const { date: monday = day, start = 0 } = days[0] ?? {};
  const startsAt = new Date(start).toISOString();
  const query = useQuery({
    queryKey: ["week", startsAt],
    queryFn: () => read(api.admin.week.$get({ query: { startsAt } })),
  });
  const weeksOn = (weeks: number): string =>
    `?day=${dayIn("UTC", new Date(Date.parse(monday) + weeks * 7 * 86_400_000))}`;
  const failing = query.data?.consultants.filter(({ calendarFails }) => calendarFails) ?? [];
  return (
    <Screen
      title="Team week"
      description={`From ${longDay(monday)}, in your zone (${ownZone().replaceAll("_", " ")}). Busy times come from published calendars, which can lag.`}
      actions={
        <>
          <ButtonLink to={weeksOn(-1)} variant="secondary" small className="px-2" aria-label="Week before">
            <ChevronLeft size={16} />
          </ButtonLink>
          <ButtonLink to="?" variant="secondary" small>
            This week
          </ButtonLink>
          <ButtonLink to={weeksOn(1)} variant="secondary" small className="px-2" aria-label="Week after">
            <ChevronRight size={16} />
          </ButtonLink>
        </>
      }
    >
      <Notice tone="warning">
        {failing.length > 0 &&
          `A calendar cannot be read, so busy times may be out of date for ${failing.map(({ name }) => name).join(", ")}.`}
      </Notice>
      <Loaded query={query}>{(week) => <WeekGrid week={week} days={days} />}</Loaded>
      <LeadDialog title="Consultation Details" />
    </Screen>
  );
}
