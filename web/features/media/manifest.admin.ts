import { Images } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.media(),
      title: "Media",
      needs: "site:read",
      lazy: () => import("./screens/media.tsx"),
    },
  ],
  links: [{ group: "Website", order: 50, label: "Media", path: paths.admin.media(), icon: Images }],
};
