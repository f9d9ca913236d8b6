import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Webhooks",
  routes: {
    "GET /admin/webhooks": "List webhooks",
    "POST /admin/webhooks": "Add a webhook",
    "DELETE /admin/webhooks/:id": "Delete a webhook",
    "POST /admin/webhooks/:id/test": "Send it a test",
    "GET /admin/webhooks/deliveries": "List deliveries to webhooks",
    "POST /admin/webhooks/deliveries/:id/retry": "Try a delivery again",
    "POST /admin/webhooks/deliveries/:id/dismiss": "Give up on a delivery",
  },
};
