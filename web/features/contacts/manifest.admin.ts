import { Merge, Users } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.contacts,
      title: "Contacts",
      needs: "leads:read",
      lazy: () => import("./screens/contacts.tsx"),
    },
    {
      path: paths.admin.contact(":id"),
      title: "Contact",
      needs: "leads:read",
      lazy: async () => (await import("./screens/contact.tsx")).contactRoute(),
    },
    {
      path: paths.admin.duplicates,
      title: "Likely duplicates",
      needs: "leads:read",
      lazy: () => import("./screens/duplicates.tsx"),
    },
  ],
  links: [
    { group: "tabs", order: 20, label: "Contacts", path: paths.admin.contacts, icon: Users },
    { group: "Leads", order: 65, label: "Likely duplicates", path: paths.admin.duplicates, icon: Merge },
  ],
  contactPanels: [
    { place: "side", order: 90, load: async () => (await import("./addresses-panel.tsx")).AddressesPanel },
  ],
};
