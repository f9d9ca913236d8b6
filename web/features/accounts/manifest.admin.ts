import { UserCog } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.people,
      title: "People",
      needs: "people:read",
      lazy: () => import("./screens/people.tsx"),
    },
  ],
  links: [
    {
      group: "Access",
      order: 50,
      label: "People",
      path: adminPaths.people,
      icon: UserCog,
    },
  ],
};
