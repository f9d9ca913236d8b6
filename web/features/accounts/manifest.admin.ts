import { UserCog } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.people,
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
      path: paths.admin.people,
      icon: UserCog,
    },
  ],
};
