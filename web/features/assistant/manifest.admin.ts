import { MessageCircleQuestion } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.questions,
      title: "Questions",
      needs: "questions:read",
      lazy: () => import("./screens/questions.tsx"),
    },
  ],
  links: [
    {
      group: "Operations",
      order: 12,
      label: "Questions",
      path: adminPaths.questions,
      icon: MessageCircleQuestion,
    },
  ],
};
