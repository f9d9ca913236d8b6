import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [
    {
      path: paths.consultation(),
      rendered: "daily",
      parameter: "service",
      lazy: () => import("./pages/consultation.tsx"),
    },
    {
      path: paths.sendConsultation,
      rendered: "request",
      lazy: () => import("./pages/consultation-post.tsx"),
    },
  ],
  links: [
    {
      menu: "resources",
      order: 70,
      title: "Free Consultation",
      href: paths.consultation(),
      description: "Talk it through with a consultant",
    },
    { menu: "offer", order: 10, title: "Get Protected", href: paths.consultation() },
  ],
};
