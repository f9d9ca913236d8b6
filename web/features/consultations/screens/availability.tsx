import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { personalLink } from "#contracts/consultants.ts";
import { BlockedTimes } from "#web/features/consultations/blocked-times.tsx";
import { useConsultants } from "#web/features/consultations/consultant-field.tsx";
import { HoursForm } from "#web/features/consultations/hours-form.tsx";
import { api, read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Secret } from "#web/ui/secret.tsx";
import { Loaded } from "#web/ui/states.tsx";

function CalendarFeed(): ReactNode {
  const create = useAction({
    run: () => read(api.admin["calendar-feed"].$post()),
    failure: "No address was made",
  });
  return (
    <Panel
      title="Your calendar feed"
      description="Subscribe to it in your calendar to see every booking. Anyone who has the address can read them, so it is shown once. Making a new one ends your last."
      actions={
        <Button variant="secondary" small disabled={create.isPending} onClick={() => create.mutate()}>
          Make a private address
        </Button>
      }
    >
      {create.data && <Secret value={create.data.url} />}
    </Panel>
  );
}

function Consultants(): ReactNode {
  const query = useConsultants();
  return (
    <Panel
      title="Consultants"
      description={
        <>
          Each sets their own hours and calendars, under{" "}
          <Link to={adminPaths.myCalendar} className="link">
            My calendar
          </Link>
          .
        </>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items.filter(({ linkName }) => linkName)}
            empty="No one has hours of their own, so visitors are offered the firm's."
            row={({ name, linkName, coming }) => ({
              main: name,
              detail: `Bookings to come: ${coming}`,
              end: (
                <Link
                  to={personalLink(linkName ?? "")}
                  className="link"
                  aria-label={`Booking link of ${name}`}
                >
                  Booking link
                </Link>
              ),
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}

export function Component(): ReactNode {
  const query = useQuery({
    queryKey: ["availability"],
    queryFn: () => read(api.admin.availability.$get()),
    gcTime: 1000,
  });
  const superseded = useConsultants().data?.items.some(({ linkName }) => linkName);
  return (
    <Screen title="Availability" description="When visitors can book a consultation.">
      <Consultants />
      <Panel
        title="Weekly hours"
        description={`In the firm's zone, ${firm().timeZone}. With no hours, visitors can only ask for a day.`}
      >
        <Notice>{superseded && "These are not offered while any consultant has hours of their own."}</Notice>
        <Loaded query={query}>{(stored) => <HoursForm stored={stored} />}</Loaded>
      </Panel>
      <BlockedTimes />
      <CalendarFeed />
    </Screen>
  );
}
