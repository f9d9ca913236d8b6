import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Companies",
  routes: {
    "GET /admin/companies": "List companies",
    "POST /admin/companies": "Add a company",
    "GET /admin/companies/:id": "Read a company, with its members",
    "PATCH /admin/companies/:id": "Change a company's name or domain",
    "DELETE /admin/companies/:id": "Delete a company that has nothing",
    "GET /admin/contacts/:id/companies": "List a contact's companies, and any that their domain suggests",
    "POST /admin/companies/:id/members": "Give an address access to a company",
    "DELETE /admin/companies/:id/members/:memberId": "Take a member's access away",
    "GET /account/companies": "List one's companies",
    "GET /account/companies/:id": "Read one's company, with its members",
  },
};
