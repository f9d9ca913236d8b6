import { MessageCircleQuestion } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.questions,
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
      path: paths.admin.questions,
      icon: MessageCircleQuestion,
    },
  ],
};
