import type { InferResponseType } from "hono/client";
import type * as z from "zod/mini";
import type { BlockInput } from "#contracts/blocks.ts";
import type { pageFormSchema } from "#contracts/pages.ts";
import type { api } from "#web/lib/api.ts";
import { consultationButton } from "./block-kinds.ts";

export type StoredPage = InferResponseType<(typeof api.admin.pages)[":id"]["$get"]>;
export type ListedPage = InferResponseType<typeof api.admin.pages.$get>["items"][number];
export type PageValues = z.input<typeof pageFormSchema>;

export const newService = {
  tagline: null,
  icon: "ShieldCheck",
  group: null,
  order: 50,
  onHome: true,
  featured: false,
};

const serviceStart: BlockInput[] = [
  { type: "hero", buttons: [consultationButton] },
  { type: "call-to-action", title: "Talk to us about it", buttons: [consultationButton] },
];

/** The editor works on a page's draft, where it has one. */
export function pageValues(page: StoredPage | undefined, asService = false): PageValues {
  return {
    version: page?.version ?? 0,
    title: page?.title ?? "",
    slug: page?.slug ?? "",
    description: page?.description ?? "",
    shareImage: page?.shareImage ?? null,
    unlisted: page?.unlisted ?? false,
    service: page ? page.service : asService ? newService : null,
    blocks: (page?.blocks ?? (asService ? serviceStart : [{ type: "hero" }])) as PageValues["blocks"],
    publishAt: page?.dueAt ?? "",
  };
}

export function removalWarning({ isService, hasDefault }: ListedPage): string {
  const leads = isService ? " Leads that asked about it keep its name." : "";
  const text = hasDefault
    ? "Only its default text can be restored."
    : "Its text and its revisions are deleted.";
  return `It leaves the menus and search, and its address stops working. ${text}${leads}`;
}
