import type { Block } from "#contracts/blocks.ts";
import { markdownPassages, opening } from "#contracts/markdown.ts";
import type { PageContent } from "#contracts/pages.ts";
import type { PageSummary } from "#contracts/site.ts";

function samplesIn(block: Block): string[] {
  if (block.type === "text")
    return block.sample ? [`The text “${block.title ?? opening(block.markdown)}”`] : [];
  const claims =
    block.type === "hero" ? [...block.facts, ...block.badges] : block.type === "figures" ? block.items : [];
  return claims.flatMap((claim) =>
    claim.sample ? ["value" in claim ? `${claim.value} ${claim.label}` : claim.label] : [],
  );
}

const proofKinds = {
  people: "profile",
  logos: "logo",
  accreditations: "accreditation",
  testimonials: "testimonial",
};

function proofIn(block: Block): string[] {
  if (block.type === "hero") return [block.person ?? [], block.accreditations ? "accreditation" : []].flat();
  if (!("chosen" in block)) return [];
  return block.chosen.length > 0 ? block.chosen : [proofKinds[block.type]];
}

function openingWords(blocks: Block[]): string {
  const [first] = blocks;
  // It is described by the profile as that stands when the page is read.
  if (first?.type === "hero" && first.person && !first.intro) return "";
  const intro = blocks.find((block) => block.intro)?.intro;
  if (intro) return intro.length > 300 ? opening(intro) : intro;
  const text = blocks.find((block) => block.type === "text")?.markdown.slice(0, 5000);
  return opening(markdownPassages(text ?? "")[0]?.text ?? "");
}

export function summarise({ title, slug, description, unlisted, service, blocks }: PageContent): PageSummary {
  const [first] = blocks;
  return {
    ...{ title, slug, unlisted, service },
    description: description ?? openingWords(blocks),
    headline: (first?.type === "hero" && first.title) || title,
    samples: blocks.flatMap(samplesIn),
    shows: [...new Set(blocks.flatMap(proofIn))],
  };
}
