import { TextSearch } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.searchWords,
      title: "Search words",
      needs: "site:read",
      lazy: () => import("./screens/search-words.tsx"),
    },
  ],
  links: [
    {
      group: "Operations",
      order: 14,
      label: "Search words",
      path: adminPaths.searchWords,
      icon: TextSearch,
    },
  ],
};
