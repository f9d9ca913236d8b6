import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Redirects",
  routes: {
    "GET /admin/redirects": "List redirects",
    "POST /admin/redirects": "Add a redirect",
    "PUT /admin/redirects/:id": "Change a redirect",
    "DELETE /admin/redirects/:id": "Delete a redirect",
    "GET /admin/missing-pages": "List the commonest 404s",
    "POST /admin/missing-pages/dismiss": "Dismiss one",
  },
};
