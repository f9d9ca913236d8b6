import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Bounces",
  routes: {
    "POST /hooks/resend": { does: "Take one of Resend's signed events", takes: "application/json" },
    "GET /admin/bounces": "List bounces of team, emergency and account mail",
    "POST /admin/bounces/clear": "Let mail go to an address again",
  },
};
