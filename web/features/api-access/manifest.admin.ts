import { BookOpenText, KeyRound } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

const { tokens, reference } = adminPaths;

export const manifest: AdminManifest = {
  screens: [
    { path: tokens, title: "API tokens", needs: "tokens:read", lazy: () => import("./screens/tokens.tsx") },
    {
      path: reference,
      title: "API reference",
      needs: "tokens:read",
      lazy: () => import("./screens/reference.tsx"),
    },
  ],
  links: [
    { group: "Access", order: 70, label: "API tokens", path: tokens, icon: KeyRound },
    { group: "Access", order: 80, label: "API reference", path: reference, icon: BookOpenText },
  ],
};
