import { ShieldCheck } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.engagements(),
      title: "Engagements",
      needs: "clients:read",
      lazy: () => import("./screens/engagements.tsx"),
    },
    {
      path: adminPaths.engagements(":id"),
      title: "Engagement",
      needs: "reports:read",
      lazy: () => import("./screens/engagement.tsx"),
    },
  ],
  links: [
    {
      group: "Clients",
      order: 40,
      label: "Engagements",
      path: adminPaths.engagements(),
      icon: ShieldCheck,
      badge: "retests",
    },
  ],
  companyPanels: [
    {
      place: "main",
      order: 10,
      load: async () => (await import("./engagement-dialog.tsx")).CompanyEngagements,
    },
  ],
};
