import type { ReactNode } from "react";
import { AddWebhookButton } from "#web/features/webhooks/add-webhook.tsx";
import { DeliveryLog } from "#web/features/webhooks/delivery-log.tsx";
import { WebhookList } from "#web/features/webhooks/webhook-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  return (
    <Screen
      title="Webhooks"
      description="New leads and emergency alerts, or the audit log, are posted, signed, to each target that takes them."
      actions={<AddWebhookButton />}
    >
      <WebhookList />
      <h2 className="-mb-3 font-semibold">Delivery log</h2>
      <DeliveryLog />
    </Screen>
  );
}
