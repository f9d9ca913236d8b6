import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Security tools",
  routes: {
    "GET /tools/domain": "Check a domain's mail and DNS records",
  },
};
