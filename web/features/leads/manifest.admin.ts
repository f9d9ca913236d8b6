import { Inbox, ShieldAlert } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.enquiries(),
      title: "Enquiries",
      needs: "leads:read",
      lazy: () => import("./screens/enquiries.tsx"),
    },
    {
      path: paths.admin.held,
      title: "Held as spam",
      needs: "leads:read",
      lazy: () => import("./screens/held.tsx"),
    },
  ],
  links: [
    { group: "Leads", order: 30, label: "Enquiries", path: paths.admin.enquiries(), icon: Inbox },
    {
      group: "Leads",
      order: 60,
      label: "Held as spam",
      path: paths.admin.held,
      icon: ShieldAlert,
      badge: "heldLeads",
    },
  ],
  timeline: {
    enquiry: { name: "Enquiry", icon: Inbox, details: paths.admin.enquiries },
  },
};
