import { Tags } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.segments(),
      title: "Segments",
      needs: "leads:read",
      lazy: () => import("./screens/segments.tsx"),
    },
    {
      path: adminPaths.segments(":id"),
      title: "Segment",
      needs: "leads:read",
      lazy: () => import("./screens/segment.tsx"),
    },
  ],
  links: [{ group: "Marketing", order: 40, label: "Segments", path: adminPaths.segments(), icon: Tags }],
};
