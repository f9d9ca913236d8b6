import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Media",
  routes: {
    "GET /admin/media": "List the library's images",
    "POST /admin/media": { does: "Upload an image", takes: "application/octet-stream" },
    "GET /admin/media/:id": "Read an image's details and uses",
    "PATCH /admin/media/:id": "Change its name or alt text",
    "DELETE /admin/media/:id": "Delete an image",
    "POST /admin/images": {
      does: "Upload an image, and get only its address",
      takes: "application/octet-stream",
    },
  },
};
