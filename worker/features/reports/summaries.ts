import type { Summaries } from "#worker/platform/http/summaries.ts";
export const summaries: Summaries = {
  title: "Reports",
  routes: {
    "GET /admin/reports/campaigns": "List campaigns, with what each has brought",
    "GET /admin/reports/funnel": "Read visits, leads and money won, beside the period before",
    "GET /admin/reports/funnel.csv": { does: "Export that report", answers: "text/csv" },
    "GET /admin/reports/people": "List the people behind a figure",
    "GET /admin/reports/trend": "Read visits and leads over time",
    "GET /admin/reports/trend.csv": { does: "Export visits and leads over time", answers: "text/csv" },
    "GET /admin/reports/traffic": "Read visits by page, referrer, campaign, country, device or form",
    "GET /admin/reports/traffic.csv": { does: "Export those visits", answers: "text/csv" },
    "GET /admin/reports/weekly-summary": "Read whether one gets the weekly summary",
    "PUT /admin/reports/weekly-summary": "Start or stop one's weekly summary",
  },
};
