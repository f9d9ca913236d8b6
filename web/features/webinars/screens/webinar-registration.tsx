import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { WebinarFacts } from "#web/features/webinars/webinar-facts.tsx";
import { api, read } from "#web/lib/api.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { Loaded } from "#web/ui/states.tsx";

const registration = api["webinar-registration"];

export function Component(): ReactNode {
  const token = useLinkToken();
  const query = useQuery({
    queryKey: ["webinar-registration", token],
    queryFn: () => read(registration.$get({ query: { token } })),
  });
  const cancel = useAction({
    run: () => read(registration.cancel.$post({ json: { token } })),
    success: { title: "Registration cancelled" },
    failure: "Error cancelling the registration",
  });
  const calledOff = query.data?.webinar.state === "cancelled";
  const over = calledOff || query.data?.cancelled;
  return (
    <CardPage
      title={
        calledOff
          ? "This webinar has been cancelled"
          : over
            ? "Your registration is cancelled"
            : "Your webinar registration"
      }
      intro={
        query.data &&
        (over
          ? "You will get no more reminders."
          : "Cancel here, and we will stop writing to you about this webinar.")
      }
    >
      <Loaded query={query}>
        {({ webinar }) => (
          <>
            <h2 className="text-subheading">{webinar.title}</h2>
            <WebinarFacts webinar={webinar} className="flex-col" />
            {!over && (
              <Button variant="danger" disabled={cancel.isPending} onClick={() => cancel.mutate()}>
                Cancel my registration
              </Button>
            )}
          </>
        )}
      </Loaded>
      <ButtonLink to={paths.webinars} variant="secondary">
        See all webinars
      </ButtonLink>
    </CardPage>
  );
}
