import { Signpost } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.redirects,
      title: "Redirects",
      needs: "site:read",
      lazy: () => import("./screens/redirects.tsx"),
    },
  ],
  links: [{ group: "Website", order: 60, label: "Redirects", path: paths.admin.redirects, icon: Signpost }],
};
