import { Mail, MailWarning } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.deliveries,
      title: "Deliveries",
      needs: "operations:read",
      lazy: () => import("./screens/deliveries.tsx"),
    },
  ],
  links: [
    {
      group: "Operations",
      order: 20,
      label: "Deliveries",
      path: adminPaths.deliveries,
      icon: MailWarning,
      badge: "troubledDeliveries",
    },
  ],
  timeline: {
    mail: { name: "Automatic mail", icon: Mail },
  },
};
