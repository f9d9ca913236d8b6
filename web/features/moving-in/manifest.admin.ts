import { Import } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.import,
      title: "Import",
      needs: "site:read",
      lazy: () => import("./screens/import.tsx"),
    },
  ],
  links: [{ group: "Website", order: 70, label: "Import", path: paths.admin.import, icon: Import }],
};
