import { Signpost } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.redirects,
      title: "Redirects",
      needs: "site:read",
      lazy: () => import("./screens/redirects.tsx"),
    },
  ],
  links: [{ group: "Website", order: 60, label: "Redirects", path: adminPaths.redirects, icon: Signpost }],
};
