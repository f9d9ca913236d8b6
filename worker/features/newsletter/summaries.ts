import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Newsletter",
  routes: {
    "POST /newsletter/subscriptions": "Ask to subscribe",
    "POST /newsletter/confirm": "Confirm a subscription",
    "POST /newsletter/unsubscribe": "Unsubscribe",
    "GET /newsletter/unsubscribe": { does: "Go to the page that unsubscribes", answers: "text/html" },
    "GET /admin/newsletter/audience": "Count the subscribers",
    "GET /admin/newsletter/issues": "List issues",
    "POST /admin/newsletter/issues": "Add a draft issue",
    "GET /admin/newsletter/issues/:id": "Read an issue and its progress",
    "PUT /admin/newsletter/issues/:id": "Save a draft issue",
    "DELETE /admin/newsletter/issues/:id": "Delete a draft issue",
    "POST /admin/newsletter/issues/:id/test": "Mail an issue to oneself",
    "POST /admin/newsletter/issues/:id/send": "Send an issue",
    "POST /admin/newsletter/issues/:id/stop": "Stop sending it",
    "POST /admin/newsletter/issues/:id/retry": "Try its failed copies again",
  },
};
