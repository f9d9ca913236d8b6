import { paths } from "#contracts/paths.ts";
import type { AccountManifest } from "#web/manifests/account.ts";
export const manifest: AccountManifest = {
  screens: [
    { path: paths.company(":id"), title: "Your company", lazy: () => import("./screens/own-company.tsx") },
    {
      path: paths.engagement(":id"),
      title: "Your engagement",
      lazy: () => import("./screens/own-engagement.tsx"),
    },
  ],
  dashboardLead: { order: 10, load: async () => (await import("./own-companies.tsx")).OwnCompanies },
};
