import { paths } from "#contracts/paths.ts";
import type { AccountManifest } from "#web/manifests/account.ts";
export const manifest: AccountManifest = {
  screens: [{ path: paths.proposal(), title: "Your proposal", lazy: () => import("./screens/proposal.tsx") }],
};
