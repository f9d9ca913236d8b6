import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Proposals",
  routes: {
    "GET /proposals": "Read the proposal that a mailed link names",
    "GET /proposals/pdf": { does: "Download that proposal", answers: "application/pdf" },
    "POST /proposals/accept": "Accept a proposal",
    "POST /proposals/decline": "Decline a proposal",
    "POST /proposals/questions": "Ask about a proposal",
    "GET /admin/deals/:id/proposals": "List a deal's proposals",
    "GET /admin/deals/:id/proposal-template": "Read what a new proposal for a deal starts as",
    "POST /admin/deals/:id/proposals": "Write a proposal, and perhaps send it",
    "GET /admin/proposals/:id": "Read a proposal",
    "GET /admin/proposals/:id/pdf": { does: "Download a proposal", answers: "application/pdf" },
    "PUT /admin/proposals/:id": "Save a draft proposal, and perhaps send it",
    "DELETE /admin/proposals/:id": "Delete a draft proposal",
    "POST /admin/proposals/:id/withdraw": "Withdraw a proposal",
    "POST /admin/proposals/:id/resend": "Mail a proposal's link again",
    "POST /admin/proposals/:id/invoice": "Raise the invoice for an accepted proposal",
    "GET /admin/proposal-template": "Read a service's template",
    "PUT /admin/proposal-template": "Save a service's template",
    "DELETE /admin/proposal-template": "Return a service to the general template",
  },
};
