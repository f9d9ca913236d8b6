import { Building } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.companies(),
      title: "Companies",
      needs: "clients:read",
      lazy: () => import("./screens/companies.tsx"),
    },
    {
      path: adminPaths.companies(":id"),
      title: "Company",
      needs: "clients:read",
      lazy: async () => (await import("./screens/company.tsx")).companyRoute(),
    },
  ],
  links: [{ group: "Clients", order: 30, label: "Companies", path: adminPaths.companies(), icon: Building }],
  contactPanels: [
    {
      place: "side",
      order: 14,
      load: async () => (await import("./contact-companies.tsx")).ContactCompanies,
    },
  ],
};
