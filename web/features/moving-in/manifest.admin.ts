import { Import } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.import,
      title: "Import",
      needs: "site:read",
      lazy: () => import("./screens/import.tsx"),
    },
  ],
  links: [{ group: "Website", order: 70, label: "Import", path: adminPaths.import, icon: Import }],
};
