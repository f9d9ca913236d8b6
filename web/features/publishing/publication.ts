import type { InferResponseType } from "hono/client";
import type { PublicationType } from "#contracts/publication-kinds.ts";
import { api, read } from "#web/lib/api.ts";

export type Shelf = InferResponseType<typeof api.publications.$get>;
export type Card = Shelf["items"][number];
export type Publication = InferResponseType<(typeof api.publications)[":slug"]["$get"]>;

export function fetchPublication(type: PublicationType, slug: string, client = api): Promise<Publication> {
  return read(
    client.publications[":slug"].$get({ param: { slug: encodeURIComponent(slug) }, query: { type } }),
  );
}

export const shelves = {
  article: {
    name: "Blog",
    title: "Cybersecurity Insights",
    intro:
      "Working notes on audits, intelligence and resilience, written for the people who have to act on them.",
    back: "Back to Articles",
    empty: "No articles have been published yet.",
    callToAction: {
      title: "Want this applied to your own systems?",
      description: "A short conversation is usually enough to tell which parts matter for you.",
      buttonText: "Schedule a Free Consultation",
    },
  },
  whitepaper: {
    name: "Whitepapers",
    title: "Security Whitepapers",
    intro:
      "Longer guides that take one problem from first principles to a plan. Each comes as a PDF that you can keep and pass on.",
    back: "Back to Whitepapers",
    empty: "No whitepapers have been published yet.",
    callToAction: {
      title: "Need an answer that no paper gives?",
      description:
        "We research specific threats, products and regulations for clients, and write up what we find.",
      buttonText: "Request Custom Research",
    },
  },
  "case-study": {
    name: "Case Studies",
    title: "Case Studies",
    intro:
      "What the problem was, what was done about it and what changed, in enough detail to compare with your own position.",
    back: "Back to Case Studies",
    empty: "No case studies have been published yet.",
    callToAction: {
      title: "Does one of these sound familiar?",
      description: "Tell us where you are, and we will say how we would approach it.",
      buttonText: "Schedule a Free Consultation",
    },
  },
} satisfies Record<PublicationType, unknown>;

export function fileFacts(file: { pages: number | null; bytes: number }): string {
  const size = file.bytes < 1e6 ? `${Math.ceil(file.bytes / 1e3)} kB` : `${(file.bytes / 1e6).toFixed(1)} MB`;
  return file.pages ? `${file.pages} ${file.pages === 1 ? "page" : "pages"} · ${size}` : size;
}
