import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Search",
  routes: {
    "GET /search": "Search the site",
    "GET /admin/search-words": "List pages with their search words",
    "PUT /admin/search-words": "Save a page's search words",
  },
};
