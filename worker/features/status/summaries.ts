import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Status and mail",
  routes: {
    "GET /health": "Say whether the site and its database answer",
    "GET /health/outbox": "Say whether mail and the cron are on time",
    "GET /openapi.json": "Read this document",
    "GET /admin/status": "Read the Status screen",
    "POST /admin/status/test-mail": "Send oneself a test mail",
    "GET /admin/deliveries": "List waiting and failed mail",
    "POST /admin/deliveries/:id/retry": "Try a mail again",
    "POST /admin/deliveries/:id/dismiss": "Give up on a mail",
    "POST /admin/deliveries/dismiss-failed": "Give up on all failed mail",
    "GET /dev/mail": "List caught mail, on a local site",
    "GET /dev/mail/:id/html": { does: "Read a caught mail as HTML", answers: "text/html" },
    "GET /dev/mail/:id/files/:number": {
      does: "Download its attachment",
      answers: "application/octet-stream",
    },
  },
};
