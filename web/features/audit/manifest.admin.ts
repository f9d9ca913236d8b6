import { ScrollText } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.audit,
      title: "Audit log",
      needs: "audit:read",
      lazy: () => import("./screens/audit.tsx"),
    },
  ],
  links: [
    {
      group: "Access",
      order: 60,
      label: "Audit log",
      path: adminPaths.audit,
      icon: ScrollText,
    },
  ],
};
