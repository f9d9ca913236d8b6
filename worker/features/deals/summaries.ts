import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Deals and tasks",
  routes: {
    "GET /admin/deals": "List deals, with totals by stage and currency",
    "GET /admin/deals/board": "Read the board",
    "POST /admin/deals": "Add a deal",
    "GET /admin/deals/:id": "Read a deal",
    "PATCH /admin/deals/:id": "Change or move a deal",
    "DELETE /admin/deals/:id": "Delete a deal",
    "GET /admin/tasks": "List tasks",
    "POST /admin/tasks": "Add a task",
    "PATCH /admin/tasks/:id": "Change or finish a task",
    "DELETE /admin/tasks/:id": "Delete a task",
  },
};
