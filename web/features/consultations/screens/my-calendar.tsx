import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { personalLink } from "#contracts/consultants.ts";
import { CalendarTroubles, OwnCalendars } from "#web/features/consultations/own-calendars.tsx";
import { OwnHoursForm } from "#web/features/consultations/own-hours-form.tsx";
import { api, read } from "#web/lib/api.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Secret } from "#web/ui/secret.tsx";
import { Loaded } from "#web/ui/states.tsx";

export function Component(): ReactNode {
  const query = useQuery({
    queryKey: ["own hours"],
    queryFn: () => read(api.admin.me.availability.$get()),
    gcTime: 1000,
  });
  return (
    <Screen title="My calendar" description="When visitors can book a consultation with you.">
      <Loaded query={query}>
        {(stored) => (
          <>
            <CalendarTroubles calendars={stored.calendars} />
            {stored.weekly.length > 0 ? (
              <Panel
                title="Your booking link"
                description="It offers your times alone. Put it in your signature."
              >
                <Secret value={location.origin + personalLink(stored.linkName)} />
              </Panel>
            ) : (
              <Notice>
                You take no bookings. Save some hours to be offered to visitors, and to get a booking link of
                your own. Once anyone has hours, the firm's are no longer offered.
              </Notice>
            )}
            <Panel title="Your hours">
              <OwnHoursForm stored={stored} />
            </Panel>
            <OwnCalendars calendars={stored.calendars} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
