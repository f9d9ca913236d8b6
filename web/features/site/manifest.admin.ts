import { Award, Building2, LayoutTemplate, PanelsTopLeft } from "lucide-react";
import { lazy } from "react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

const { admin } = paths;

export const manifest: AdminManifest = {
  screens: [
    { path: admin.pages(), title: "Pages", needs: "site:read", lazy: () => import("./screens/pages.tsx") },
    {
      path: admin.pages(":id"),
      title: "Edit a page",
      needs: "site:read",
      lazy: () => import("./screens/page.tsx"),
    },
    { path: admin.firm, title: "The firm", needs: "site:read", lazy: () => import("./screens/firm.tsx") },
    {
      path: admin.menus,
      title: "Header and footer",
      needs: "site:read",
      lazy: () => import("./screens/menus.tsx"),
    },
    {
      path: admin.proof(),
      title: "Profiles and proof",
      needs: "site:read",
      lazy: () => import("./screens/proof.tsx"),
    },
  ],
  links: [
    { group: "Website", order: 10, label: "Pages", path: admin.pages(), icon: LayoutTemplate },
    { group: "Website", order: 20, label: "The firm", path: admin.firm, icon: Building2 },
    { group: "Website", order: 30, label: "Header and footer", path: admin.menus, icon: PanelsTopLeft },
    { group: "Website", order: 40, label: "Profiles and proof", path: admin.proof(), icon: Award },
  ],
  TodayPanel: lazy(() => import("./checklist.tsx")),
};
