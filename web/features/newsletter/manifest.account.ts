import { paths } from "#contracts/paths.ts";
import type { AccountManifest } from "#web/manifests/account.ts";

export const manifest: AccountManifest = {
  screens: [
    {
      path: paths.newsletter.preferences(),
      title: "Your topics",
      lazy: () => import("./screens/preferences.tsx"),
    },
    {
      path: paths.newsletter.confirm(),
      title: "Confirm",
      lazy: () => import("./screens/confirm-subscription.tsx"),
    },
    {
      path: paths.newsletter.unsubscribe(),
      title: "Unsubscribe",
      lazy: () => import("./screens/unsubscribe.tsx"),
    },
  ],
};
