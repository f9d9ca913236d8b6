import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Publications",
  routes: {
    "POST /publications/:id/access": "Ask for a gated whitepaper",
    "GET /publications": "List public articles, whitepapers or case studies",
    "GET /publications/:slug": "Read a public piece, as HTML",
    "GET /admin/content": "List all pieces",
    "POST /admin/content": "Add a piece",
    "GET /admin/content/:id": "Read a piece",
    "PUT /admin/content/:id": "Save, publish or unpublish a piece",
    "DELETE /admin/content/:id": "Delete a piece",
    "PUT /admin/content/:id/draft": "Save or schedule the draft of a live piece",
    "DELETE /admin/content/:id/draft": "Discard that draft",
    "GET /admin/content/:id/preview": "Read a piece as a reader would get it",
    "GET /admin/content/:id/revisions": "List its revisions",
    "POST /admin/content/:id/revisions/:revisionId/restore": "Restore a revision",
    "GET /admin/content/:id/pdf": { does: "Download a whitepaper's PDF", answers: "application/pdf" },
    "PUT /admin/content/:id/pdf": { does: "Upload a PDF of one's own", takes: "application/pdf" },
    "DELETE /admin/content/:id/pdf": "Return to the typeset PDF",
  },
};
