import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Emergencies",
  routes: {
    "POST /emergencies": "Report an emergency",
    "GET /emergencies/:id": "Say whether a report has been acknowledged",
    "POST /emergencies/acknowledge": "Acknowledge a report by its mailed link",
    "GET /admin/emergencies": "List emergency reports",
    "GET /admin/emergencies/open": "List the open ones",
    "POST /admin/emergencies/acknowledge": "Acknowledge reports",
    "GET /admin/on-call": "List the team, and who is on call",
    "PUT /admin/on-call": "Replace the on-call list",
    "PATCH /admin/on-call": "Put people on call, or take them off",
    "POST /admin/on-call/tests": "Send a test alert",
    "GET /admin/on-call/tests/:id": "Say what became of a test alert",
  },
};
