import type { Summaries } from "#worker/platform/http/summaries.ts";
export const summaries: Summaries = {
  title: "Visits",
  routes: {
    "POST /visits": "Count a page view, and perhaps a visit",
    "POST /visits/forms": "Count a form as begun or sent",
  },
};
