import { Merge, Users } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.contacts,
      title: "Contacts",
      needs: "leads:read",
      lazy: () => import("./screens/contacts.tsx"),
    },
    {
      path: adminPaths.contact(":id"),
      title: "Contact",
      needs: "leads:read",
      lazy: async () => (await import("./screens/contact.tsx")).contactRoute(),
    },
    {
      path: adminPaths.duplicates,
      title: "Likely duplicates",
      needs: "leads:read",
      lazy: () => import("./screens/duplicates.tsx"),
    },
  ],
  links: [
    { group: "tabs", order: 20, label: "Contacts", path: adminPaths.contacts, icon: Users },
    { group: "Leads", order: 65, label: "Likely duplicates", path: adminPaths.duplicates, icon: Merge },
  ],
  contactPanels: [
    { place: "side", order: 11, load: async () => (await import("./tags.tsx")).TagsPanel },
    { place: "side", order: 90, load: async () => (await import("./addresses-panel.tsx")).AddressesPanel },
  ],
};
