import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Clients' files",
  routes: {
    "GET /admin/files": "List files",
    "GET /account/files": "List files, as a client",
    "GET /admin/files/:id": { does: "Download a file", answers: "application/octet-stream" },
    "GET /account/files/:id": { does: "Download a file, as a client", answers: "application/octet-stream" },
    "POST /admin/companies/:id/files": { does: "Upload a file", takes: "application/octet-stream" },
    "POST /account/companies/:id/files": {
      does: "Upload a file, as a client",
      takes: "application/octet-stream",
    },
    "PATCH /admin/files/:id": "Set or clear a file's last day",
    "DELETE /admin/files/:id": "Delete a file",
    "DELETE /account/files/:id": "Delete a file, as a client",
    "GET /admin/companies/:id/log": "List a company's uploads and downloads",
    "GET /account/companies/:id/log": "List a company's uploads and downloads, as a client",
  },
};
