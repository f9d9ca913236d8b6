import { Fingerprint } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.privacy,
      title: "Privacy requests",
      needs: "privacy:write",
      lazy: () => import("./screens/privacy.tsx"),
    },
  ],
  links: [
    { group: "Leads", order: 70, label: "Privacy requests", path: adminPaths.privacy, icon: Fingerprint },
  ],
  contactPanels: [
    // Last, since on a narrow screen the last of these goes below the timeline.
    { place: "side", order: 100, load: async () => (await import("./contact-rights.tsx")).ContactRights },
  ],
};
