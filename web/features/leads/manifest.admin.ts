import { Inbox, ShieldAlert } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.enquiries(),
      title: "Enquiries",
      needs: "leads:read",
      lazy: () => import("./screens/enquiries.tsx"),
    },
    {
      path: adminPaths.held,
      title: "Held as spam",
      needs: "leads:read",
      lazy: () => import("./screens/held.tsx"),
    },
  ],
  links: [
    { group: "Leads", order: 30, label: "Enquiries", path: adminPaths.enquiries(), icon: Inbox },
    {
      group: "Leads",
      order: 60,
      label: "Held as spam",
      path: adminPaths.held,
      icon: ShieldAlert,
      badge: "heldLeads",
    },
  ],
  timeline: {
    enquiry: { name: "Enquiry", icon: Inbox, details: adminPaths.enquiries },
  },
};
