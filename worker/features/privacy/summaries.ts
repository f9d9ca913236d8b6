import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Privacy",
  routes: {
    "GET /account/export": "Download one's data",
    "DELETE /account": "Delete one's account and data",
    "POST /admin/privacy/summary": "Say what is held about an address",
    "POST /admin/privacy/export": "Export a person's data",
    "POST /admin/privacy/erasure": "Erase a person",
    "PUT /admin/contacts/:id/details": "Replace a contact's details",
    "PATCH /admin/contacts/:id/details": "Correct some of a contact's details",
    "PUT /admin/contacts/:id/do-not-contact": "Set or lift do-not-contact",
  },
};
