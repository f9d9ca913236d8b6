import { Bot, Inbox, MailOpen, MailQuestion, MailX, Reply } from "lucide-react";
import { lazy } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

const Body = lazy(() => import("./mail-body.tsx"));

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.unsorted,
      title: "Unsorted mail",
      needs: "inbox:read",
      lazy: () => import("./screens/unsorted.tsx"),
    },
    {
      path: adminPaths.inbox,
      title: "Inbox",
      needs: "inbox:read",
      lazy: () => import("./screens/inbox.tsx"),
    },
    {
      path: adminPaths.savedReplies,
      title: "Saved replies",
      needs: "inbox:read",
      lazy: () => import("./screens/saved-replies.tsx"),
    },
  ],
  links: [
    {
      group: "Leads",
      order: 15,
      label: "Inbox",
      path: adminPaths.inbox,
      icon: Inbox,
    },
    {
      group: "Leads",
      order: 17,
      label: "Unsorted mail",
      path: adminPaths.unsorted,
      icon: MailQuestion,
      badge: "unsortedMail",
    },
  ],
  contactPanels: [
    { place: "notices", order: 10, load: async () => (await import("./standing.tsx")).Standing },
  ],
  timeline: {
    reply: { name: "Reply", icon: Reply, Body },
    answer: { name: "Their mail", icon: MailOpen, Body, fromThem: true },
    "colleague-mail": { name: "A colleague's mail", icon: Reply, Body },
    "automatic-reply": { name: "Automatic reply", icon: Bot, Body },
    "automatic-bounce": { name: "Bounce notice", icon: MailX, Body },
  },
};
