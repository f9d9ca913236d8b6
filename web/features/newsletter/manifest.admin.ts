import { Newspaper } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.newsletter(":id?"),
      title: "Newsletter",
      needs: "newsletter:read",
      lazy: () => import("./screens/newsletter.tsx"),
    },
  ],
  links: [
    { group: "Marketing", order: 50, label: "Newsletter", path: adminPaths.newsletter(), icon: Newspaper },
  ],
};
