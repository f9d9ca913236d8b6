import { Lightbulb, Presentation } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.webinars(),
      title: "Webinars",
      needs: "webinars:read",
      lazy: () => import("./screens/webinars.tsx"),
    },
    {
      path: paths.admin.webinars(":id"),
      title: "Webinar",
      needs: "webinars:read",
      lazy: () => import("./screens/webinar.tsx"),
    },
    {
      path: paths.admin.topics,
      title: "Topic suggestions",
      needs: "registrants:read",
      lazy: () => import("./screens/topics.tsx"),
    },
  ],
  links: [
    { group: "Events", order: 10, label: "Webinars", path: paths.admin.webinars(), icon: Presentation },
    { group: "Events", order: 20, label: "Topic suggestions", path: paths.admin.topics, icon: Lightbulb },
  ],
  timeline: {
    registration: { name: "Webinar registration", icon: Presentation },
    suggestion: { name: "Topic suggestion", icon: Lightbulb },
  },
};
