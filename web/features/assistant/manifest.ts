import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [{ path: paths.assistant, rendered: "daily", lazy: () => import("./pages/security-assistant.tsx") }],
};
