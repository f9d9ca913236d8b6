import { FileDown, PenLine } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.content(":id?"),
      title: "Content Management",
      needs: "publications:read",
      lazy: () => import("./screens/content.tsx"),
    },
  ],
  links: [
    { group: "tabs", order: 10, label: "Content Management", path: adminPaths.content(), icon: PenLine },
  ],
  timeline: { paper: { name: "Whitepaper downloaded", icon: FileDown, fromThem: true } },
};
