import { firstSteps } from "#content/first-steps.ts";
import { phoneLink } from "#contracts/contact-links.ts";
import { emergencyNumber } from "#contracts/firm-wording.ts";
import { literal } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import type { Finding } from "#worker/features/search/index.ts";
import { firm } from "#worker/platform/site.ts";
import { reachUs, serviceLinks } from "./facts.ts";
import type { Asked } from "./prompt.ts";

const emergencyLine = (): string =>
  `phone us on ${phoneLink(emergencyNumber(firm()))}, or [alert our on-call team](${paths.emergency.page()}).`;

export const incidentAdvice = {
  likely: (): string =>
    `**If this is happening now,** ${emergencyLine()}\n\n${firstSteps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`,
  possible: (): string => `If this is a live incident, ${emergencyLine()}`,
};

export const cutShortNote = "*This answer was cut short. Ask for the rest, or ask a narrower question.*";

const someServices = (): string => new Intl.ListFormat("en-GB").format(serviceLinks().slice(0, 3));

const longestQuote = 320;

function shortened(text: string): string {
  if (text.length <= longestQuote) return text;
  const start = text.slice(0, longestQuote).toWellFormed();
  return /^.{80,}[.!?](?= )/s.exec(start)?.[0] ?? `${start}…`;
}

function quote(
  { key, kind, summary, named, passages: [best] }: Finding,
  place: number,
  { fit, facts }: Asked,
): string {
  const fact = facts[key];
  if (fact && (place === 0 || named)) return fact;
  if (!fit || !best) return literal(kind === "FAQ" ? summary : shortened(summary));
  // "No." means nothing without its question.
  return literal(`${best.heading.endsWith("?") ? `${best.heading} ` : ""}${shortened(best.text)}`);
}

/** What is said when no model answers. */
export function searchResult(asked: Asked): string {
  const results = asked.pages.map(
    (page, place) =>
      `**[${literal(page.title)}](${page.path})**${page.illustrative ? " (an illustrative example)" : ""}\\\n${quote(page, place, asked)}`,
  );
  if (asked.fit) return ["This is a search result from our site, not an AI answer.", ...results].join("\n\n");
  const hasService = asked.pages.some(({ kind }) => kind === "Service");
  return [
    `I searched this site and found nothing that matches exactly.${results.length > 0 ? " These come nearest." : ""}`,
    ...results,
    `${hasService || !someServices() ? "" : `Our services include ${someServices()}. `}You can look through [all our services](${paths.services}).`,
    reachUs(),
  ].join("\n\n");
}
