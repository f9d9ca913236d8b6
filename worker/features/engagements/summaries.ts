import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Engagements and findings",
  routes: {
    "GET /admin/engagements": "List engagements",
    "GET /account/engagements": "List engagements, as a client",
    "GET /admin/engagements/:id": "Read an engagement",
    "GET /account/engagements/:id": "Read an engagement, as a client",
    "POST /admin/engagements": "Open an engagement",
    "PATCH /admin/engagements/:id": "Change an engagement",
    "DELETE /admin/engagements/:id": "Delete an engagement and its findings",
    "GET /admin/engagements/:id/findings": "List an engagement's findings, and how many were open over time",
    "GET /account/engagements/:id/findings":
      "List an engagement's findings, and how many were open over time, as a client",
    "GET /admin/engagements/:id/findings.csv": {
      does: "Export an engagement's findings",
      answers: "text/csv",
    },
    "GET /account/engagements/:id/findings.csv": {
      does: "Export an engagement's findings, as a client",
      answers: "text/csv",
    },
    "POST /admin/engagements/:id/findings": "Add a finding, unreleased",
    "POST /admin/engagements/:id/findings/import": {
      does: "Import findings from a CSV file",
      takes: "text/csv",
    },
    "POST /admin/engagements/:id/findings/release": "Release findings to the client",
    "GET /admin/findings/:id": "Read a finding, with its comments",
    "GET /account/findings/:id": "Read a finding, with its comments, as a client",
    "PUT /admin/findings/:id": "Change a finding",
    "DELETE /admin/findings/:id": "Delete a finding",
    "POST /admin/findings/:id/events": "Comment on a finding, or change its status",
    "POST /account/findings/:id/events": "Comment on a finding, or change its status, as a client",
  },
};
