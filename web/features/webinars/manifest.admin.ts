import { Lightbulb, Presentation } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.webinars(),
      title: "Webinars",
      needs: "webinars:read",
      lazy: () => import("./screens/webinars.tsx"),
    },
    {
      path: adminPaths.webinars(":id"),
      title: "Webinar",
      needs: "webinars:read",
      lazy: () => import("./screens/webinar.tsx"),
    },
    {
      path: adminPaths.topics,
      title: "Topic suggestions",
      needs: "registrants:read",
      lazy: () => import("./screens/topics.tsx"),
    },
  ],
  links: [
    { group: "Events", order: 10, label: "Webinars", path: adminPaths.webinars(), icon: Presentation },
    { group: "Events", order: 20, label: "Topic suggestions", path: adminPaths.topics, icon: Lightbulb },
  ],
  timeline: {
    registration: { name: "Webinar registration", icon: Presentation },
    suggestion: { name: "Topic suggestion", icon: Lightbulb },
  },
};
