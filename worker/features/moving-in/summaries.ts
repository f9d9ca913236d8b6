import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Moving in",
  routes: {
    "POST /admin/content/import": {
      does: "Import a WordPress export, or preview it",
      takes: "application/xml",
    },
    "GET /admin/imports": "List imports",
    "GET /admin/imports/:id": "Read an import's progress",
    "GET /admin/imports/:id/notes": "List what it left out or changed",
    "POST /admin/imports/:id/retry-images": "Try its failed images again",
    "POST /admin/imports/copy-images": "Copy a few waiting images now",
  },
};
