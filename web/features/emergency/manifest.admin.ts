import { Siren } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";
import { EmergencyBanner } from "./admin/banner.tsx";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.emergencies,
      title: "Emergencies",
      needs: "emergencies:read",
      lazy: () => import("./screens/emergencies.tsx"),
    },
  ],
  links: [
    {
      group: "Leads",
      order: 20,
      label: "Emergencies",
      path: adminPaths.emergencies,
      icon: Siren,
      badge: "openEmergencies",
    },
  ],
  Banner: EmergencyBanner,
  timeline: {
    emergency: { name: "Emergency report", icon: Siren, details: () => adminPaths.emergencies },
  },
};
