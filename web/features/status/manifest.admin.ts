import { Activity } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.status,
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
      path: paths.admin.status,
      icon: Activity,
      badge: "teamBounces",
    },
  ],
};
