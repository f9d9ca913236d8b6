import { Webhook } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.webhooks,
      title: "Webhooks",
      needs: "webhooks:read",
      lazy: () => import("./screens/webhooks.tsx"),
    },
  ],
  links: [
    {
      group: "Operations",
      order: 30,
      label: "Webhooks",
      path: adminPaths.webhooks,
      icon: Webhook,
      badge: "troubledWebhooks",
    },
  ],
};
