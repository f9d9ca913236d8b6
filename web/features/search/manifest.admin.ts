import { TextSearch } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.searchWords,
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
      path: paths.admin.searchWords,
      icon: TextSearch,
    },
  ],
};
