import { Handshake, ListChecks } from "lucide-react";
import { lazy } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.deals(),
      title: "Deals",
      needs: "deals:read",
      lazy: () => import("./screens/deals.tsx"),
    },
    {
      path: adminPaths.deals(":id"),
      title: "Deal",
      needs: "deals:read",
      lazy: async () => (await import("./screens/deal.tsx")).dealRoute(),
    },
    {
      path: adminPaths.tasks,
      title: "Tasks",
      needs: "deals:read",
      lazy: () => import("./screens/tasks.tsx"),
    },
  ],
  links: [
    { group: "Clients", order: 10, label: "Deals", path: adminPaths.deals(), icon: Handshake },
    { group: "Clients", order: 20, label: "Tasks", path: adminPaths.tasks, icon: ListChecks },
  ],
  TodayPanel: lazy(async () => ({ default: (await import("./tasks.tsx")).TasksDue })),
  contactPanels: [
    { place: "side", order: 12, load: async () => (await import("./deals-panel.tsx")).ContactDeals },
  ],
  companyPanels: [
    { place: "main", order: 30, load: async () => (await import("./deals-panel.tsx")).DealsPanel },
    { place: "side", order: 10, load: async () => (await import("./tasks.tsx")).TasksPanel },
  ],
  timeline: { deal: { name: "Deal", icon: Handshake, details: adminPaths.deals } },
};
