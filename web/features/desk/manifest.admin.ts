import { House, Milestone, Phone, Reply, StickyNote } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    { path: paths.admin, title: "Admin", needs: "site:read", lazy: () => import("./screens/home.tsx") },
  ],
  links: [
    {
      group: "Leads",
      order: 10,
      label: "Today",
      path: paths.admin,
      icon: House,
      badge: "unansweredLeads",
    },
  ],
  contactPanels: [
    { place: "main", order: 10, load: async () => (await import("./composer.tsx")).Composer },
    { place: "side", order: 10, load: async () => (await import("./pipeline-panel.tsx")).PipelinePanel },
  ],
  timeline: {
    "outside-reply": { name: "Outside reply", icon: Reply },
    call: { name: "Call", icon: Phone },
    note: { name: "Note", icon: StickyNote },
    change: { name: "Change", icon: Milestone },
  },
};
