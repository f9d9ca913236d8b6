import { Activity } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.status,
      title: "Status",
      needs: "operations:read",
      lazy: () => import("./screens/status.tsx"),
    },
  ],
  links: [
    {
      group: "Operations",
      order: 40,
      label: "Status",
      path: adminPaths.status,
      icon: Activity,
      badge: "teamBounces",
    },
  ],
};
