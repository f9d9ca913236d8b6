import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Enquiries and held leads",
  routes: {
    "POST /enquiries": "Send an enquiry",
    "POST /admin/leads": "Add a lead that came another way",
    "POST /admin/held/:id/release": "Release a lead that was held as spam",
    "DELETE /admin/held/:id": "Delete a held lead",
  },
};
