import { Newspaper } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.newsletter(":id?"),
      title: "Newsletter",
      needs: "newsletter:read",
      lazy: () => import("./screens/newsletter.tsx"),
    },
  ],
  links: [
    { group: "Operations", order: 10, label: "Newsletter", path: paths.admin.newsletter(), icon: Newspaper },
  ],
};
