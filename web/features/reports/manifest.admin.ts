import { ChartColumn, Footprints, Link2 } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.reports,
      title: "Reports",
      needs: "marketing:read",
      lazy: () => import("./screens/reports.tsx"),
    },
    {
      path: adminPaths.visits,
      title: "Visits",
      needs: "visits:read",
      lazy: () => import("./screens/visits.tsx"),
    },
    {
      path: adminPaths.campaignLinks,
      title: "Campaign links",
      needs: "visits:read",
      lazy: () => import("./screens/campaign-links.tsx"),
    },
  ],
  links: [
    { group: "Marketing", order: 10, label: "Reports", path: adminPaths.reports, icon: ChartColumn },
    { group: "Marketing", order: 20, label: "Visits", path: adminPaths.visits, icon: Footprints },
    { group: "Marketing", order: 30, label: "Campaign links", path: adminPaths.campaignLinks, icon: Link2 },
  ],
};
