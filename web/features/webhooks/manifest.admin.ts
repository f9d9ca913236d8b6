import { Webhook } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.webhooks,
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
      path: paths.admin.webhooks,
      icon: Webhook,
      badge: "troubledWebhooks",
    },
  ],
};
