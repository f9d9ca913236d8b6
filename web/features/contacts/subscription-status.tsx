import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { subscriptionNames } from "#contracts/desk.ts";
import type { api } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { Badge } from "#web/ui/badge.tsx";

type Contact = InferResponseType<typeof api.admin.contacts.$get, 200>["items"][number];

const tones = { subscribed: "accent", awaiting: "warning", unsubscribed: "danger", none: undefined } as const;

function evidence({ subscribedAt, unsubscribedAt, consentSource, attestedBy }: Contact): string | undefined {
  if (unsubscribedAt) return `Left on ${longDate(unsubscribedAt)}`;
  if (!subscribedAt) return undefined;
  const source = consentSource === "import" ? `Attested by ${attestedBy ?? "staff"}` : "Confirmed by link";
  return `${source} on ${longDate(subscribedAt)}`;
}

export function SubscriptionStatus({ contact }: { contact: Contact }): ReactNode {
  const detail = evidence(contact);
  return (
    <div className="grid gap-1">
      <Badge tone={tones[contact.subscription]}>{subscriptionNames[contact.subscription]}</Badge>
      {detail && <span className="text-xs text-muted">{detail}</span>}
    </div>
  );
}
