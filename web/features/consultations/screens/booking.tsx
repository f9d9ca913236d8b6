import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { OwnConsultation } from "#web/features/consultations/own-consultation.tsx";
import { api, read } from "#web/lib/api.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { Loaded } from "#web/ui/states.tsx";

function whatIsLeft({ status, canChange, startsAt }: InferResponseType<typeof api.booking.$get>): string {
  if (status === "cancelled") return "It has been cancelled. You are welcome to book another.";
  if (!canChange) return "It can no longer be moved or cancelled here.";
  return startsAt ? "Move it to another free time, or cancel it." : "We will contact you to agree a time.";
}

export function Component(): ReactNode {
  const token = useLinkToken();
  const query = useQuery({
    queryKey: ["booking", token],
    queryFn: () => read(api.booking.$get({ query: { token } })),
  });
  return (
    <CardPage title="Your consultation" intro={query.data && whatIsLeft(query.data)}>
      <Loaded query={query}>
        {(consultation) => (
          <OwnConsultation
            consultation={consultation}
            freeTimes={() => read(api.booking.slots.$get({ query: { token } }))}
            move={(to) => read(api.booking.move.$post({ json: { token, ...to } }))}
            cancel={() => read(api.booking.cancel.$post({ json: { token } }))}
          />
        )}
      </Loaded>
    </CardPage>
  );
}
