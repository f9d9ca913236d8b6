import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [{ path: paths.assistant, rendered: "daily", lazy: () => import("./pages/security-assistant.tsx") }],
  links: [
    {
      menu: "resources",
      order: 60,
      title: "Security Assistant",
      href: paths.assistant,
      description: "Ask a question, at any hour",
    },
  ],
};
