import type { Summaries } from "#worker/platform/http/summaries.ts";
export const summaries: Summaries = {
  title: "Leaving",
  routes: {
    "POST /admin/export": "Ask for a download of everything",
    "GET /admin/export.zip": { does: "Download one part of it", answers: "application/zip" },
  },
};
