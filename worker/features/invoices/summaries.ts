import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Invoices",
  routes: {
    "GET /account/invoices": "List one's invoices",
    "GET /admin/invoices": "List invoices",
    "POST /admin/invoices": "Add an invoice",
    "PUT /admin/invoices/:id": "Replace an invoice",
    "PATCH /admin/invoices/:id": "Change some fields of an invoice",
  },
};
