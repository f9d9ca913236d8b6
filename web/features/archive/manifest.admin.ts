import { Package } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.archive,
      title: "Export everything",
      needs: "archive:read",
      lazy: () => import("./screens/export.tsx"),
    },
  ],
  links: [
    { group: "Operations", order: 90, label: "Export everything", path: adminPaths.archive, icon: Package },
  ],
};
