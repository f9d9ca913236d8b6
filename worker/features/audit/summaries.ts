import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Audit log",
  routes: {
    "GET /admin/audit": "List the audit log",
    "GET /admin/audit.csv": { does: "Export the audit log", answers: "text/csv" },
  },
};
