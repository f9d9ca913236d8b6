import { Siren } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";
import { EmergencyBanner } from "./admin/banner.tsx";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.emergencies,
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
      path: paths.admin.emergencies,
      icon: Siren,
      badge: "openEmergencies",
    },
  ],
  Banner: EmergencyBanner,
  timeline: {
    emergency: { name: "Emergency report", icon: Siren, details: () => paths.admin.emergencies },
  },
};
