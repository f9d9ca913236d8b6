import type { Manifest } from "#worker/platform/manifest.ts";
import { countTroubledWebhooks } from "./delivery-log.ts";
import { sendToWebhook } from "./send.ts";
import { webhooks } from "./tables.ts";

export const manifest: Manifest = {
  attention: { troubledWebhooks: countTroubledWebhooks },
  sendEvent: sendToWebhook,
  sealed: [
    { table: webhooks, value: webhooks.sealedUrl, stored: (sealedUrl) => ({ sealedUrl }) },
    { table: webhooks, value: webhooks.sealedSecret, stored: (sealedSecret) => ({ sealedSecret }) },
  ],
  personalData: [
    {
      table: webhooks,
      columns: [],
      foundBy: {},
      purpose: "Where leads, emergencies or the audit log are sent",
    },
  ],
};
