import type { Summaries } from "#worker/platform/http/summaries.ts";
export const summaries: Summaries = {
  title: "Segments and tags",
  routes: {
    "GET /admin/segments": "List segments",
    "GET /admin/segments/choices": "Read the tags, papers and webinars that a condition can name",
    "POST /admin/segments/count": "Count the people who meet some conditions",
    "POST /admin/segments": "Save a new segment",
    "GET /admin/segments/:id": "Read a segment, and count its people",
    "PUT /admin/segments/:id": "Change a segment",
    "DELETE /admin/segments/:id": "Delete a segment",
    "GET /admin/contacts/:id/tags": "Read a contact's tags",
    "POST /admin/contacts/:id/tags": "Tag a contact",
    "DELETE /admin/contacts/:id/tags": "Take a tag off a contact",
  },
};
