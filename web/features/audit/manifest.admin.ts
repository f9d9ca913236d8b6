import { ScrollText } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.audit,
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
      path: paths.admin.audit,
      icon: ScrollText,
    },
  ],
};
