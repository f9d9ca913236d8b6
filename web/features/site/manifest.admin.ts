import { Award, Building2, LayoutTemplate, PanelsTopLeft } from "lucide-react";
import { lazy } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.pages(),
      title: "Pages",
      needs: "site:read",
      lazy: () => import("./screens/pages.tsx"),
    },
    {
      path: adminPaths.pages(":id"),
      title: "Edit a page",
      needs: "site:read",
      lazy: () => import("./screens/page.tsx"),
    },
    {
      path: adminPaths.firm,
      title: "The firm",
      needs: "site:read",
      lazy: () => import("./screens/firm.tsx"),
    },
    {
      path: adminPaths.menus,
      title: "Header and footer",
      needs: "site:read",
      lazy: () => import("./screens/menus.tsx"),
    },
    {
      path: adminPaths.proof(),
      title: "Profiles and proof",
      needs: "site:read",
      lazy: () => import("./screens/proof.tsx"),
    },
  ],
  links: [
    { group: "Website", order: 10, label: "Pages", path: adminPaths.pages(), icon: LayoutTemplate },
    { group: "Website", order: 20, label: "The firm", path: adminPaths.firm, icon: Building2 },
    { group: "Website", order: 30, label: "Header and footer", path: adminPaths.menus, icon: PanelsTopLeft },
    { group: "Website", order: 40, label: "Profiles and proof", path: adminPaths.proof(), icon: Award },
  ],
  TodayPanel: lazy(() => import("./checklist.tsx")),
};
