import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { DetailsDialog } from "#web/features/webinars/admin/details-dialog.tsx";
import {
  type ManagedWebinar,
  WebinarBadges,
  webinarApi,
} from "#web/features/webinars/admin/managed-webinar.tsx";
import { RecordingPanel } from "#web/features/webinars/admin/recording-panel.tsx";
import { RegistrantList } from "#web/features/webinars/admin/registrant-list.tsx";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

function Details({ webinar }: { webinar: ManagedWebinar }): ReactNode {
  const cancel = useAction({
    run: () => read(webinarApi.cancel.$post({ param: { id: webinar.id } })),
    success: { title: "Webinar cancelled" },
    failure: "Error cancelling the webinar",
  });
  const actions = (
    <>
      {webinar.state === "upcoming" && (
        <ConfirmButton
          variant="quiet"
          small
          question="Cancel this webinar?"
          consequence="Every registrant is told, and it leaves their calendar. This cannot be undone: to change the time, move it instead."
          confirmLabel="Cancel it"
          onConfirm={() => cancel.mutate()}
        >
          Cancel webinar
        </ConfirmButton>
      )}
      <DialogButton
        variant="secondary"
        small
        dialog={(close) => <DetailsDialog webinar={webinar} onClose={close} />}
      >
        Edit or move
      </DialogButton>
    </>
  );
  return (
    <Panel title="Details" actions={actions}>
      <Facts
        facts={{
          Starts: `${longDateTime(webinar.startsAt)}, for ${webinar.minutes} minutes`,
          Presenter: webinar.presenter,
          "Join link": webinar.joinUrl ?? "None",
          Registrants: String(webinar.registrants),
          Description: webinar.description,
          Views: webinar.state === "recorded" && String(webinar.views),
        }}
      />
    </Panel>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["webinar", id],
    queryFn: () => read(webinarApi.$get({ param: { id } })),
    gcTime: 1000,
  });
  const { data } = query;
  const seesRegistrants = useCan("registrants:read");
  return (
    <Screen
      title={data?.title ?? "Webinar"}
      description={data && <WebinarBadges webinar={data} />}
      actions={
        data?.published && (
          <ButtonLink to={data.path} variant="secondary" small>
            View on the site
          </ButtonLink>
        )
      }
    >
      <Loaded query={query}>
        {(webinar) => (
          <>
            <Details webinar={webinar} />
            {webinar.state !== "cancelled" && <RecordingPanel key={id} webinar={webinar} />}
            {seesRegistrants && (
              <>
                <h2 className="mt-4 -mb-2 text-subheading">Registrations</h2>
                <RegistrantList
                  id={id}
                  held={webinar.state !== "cancelled" && Date.parse(webinar.startsAt) < Date.now()}
                />
              </>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
