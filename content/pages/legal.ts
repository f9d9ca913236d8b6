import { paths } from "#contracts/paths.ts";
import { document as cookies } from "../legal/cookie-policy.ts";
import { document as gdpr } from "../legal/gdpr-compliance.ts";
import { document as privacy } from "../legal/privacy-policy.ts";
import { document as disclosure } from "../legal/security-policy.ts";
import { document as terms } from "../legal/terms-of-service.ts";
import type { Block, LegalDocument } from "../legal/types.ts";
import type { PageFile } from "./types.ts";

// A cookie's name has underscores, which would otherwise be read as emphasis.
const row = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replace(/[_|]/g, "\\$&")).join(" | ")} |`;

function asMarkdown(block: Block): string {
  if (typeof block === "string") return block;
  if ("withTurnstile" in block) return `{{ifTurnstile}} ${block.withTurnstile}`;
  if ("list" in block)
    return Object.entries(block.list)
      .map(([term, text]) => `- **${term}.** ${text}`)
      .join("\n");
  return [block.columns, block.columns.map(() => "---"), ...block.rows].map(row).join("\n");
}

function legalPage([path, { title, summary, sections }]: [string, LegalDocument]): PageFile {
  const markdown = sections
    .flatMap(({ title, blocks }) => [`## ${title}`, ...blocks.map(asMarkdown)])
    .join("\n\n");
  return {
    slug: path.slice(1),
    title,
    blocks: [
      { type: "hero", eyebrow: "Last updated: {{updated}}", intro: summary },
      { type: "text", layout: "document", markdown },
    ],
  };
}

export const legalPages = Object.entries({
  [paths.privacy]: privacy,
  [paths.terms]: terms,
  [paths.cookies]: cookies,
  [paths.gdpr]: gdpr,
  [paths.disclosure]: disclosure,
}).map(legalPage);
