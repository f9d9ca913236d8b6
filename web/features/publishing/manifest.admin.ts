import { PenLine } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.content(":id?"),
      title: "Content Management",
      needs: "publications:read",
      lazy: () => import("./screens/content.tsx"),
    },
  ],
  links: [
    { group: "tabs", order: 10, label: "Content Management", path: paths.admin.content(), icon: PenLine },
  ],
};
