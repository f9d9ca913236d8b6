import { Images } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.media(),
      title: "Media",
      needs: "site:read",
      lazy: () => import("./screens/media.tsx"),
    },
  ],
  links: [{ group: "Website", order: 50, label: "Media", path: adminPaths.media(), icon: Images }],
};
