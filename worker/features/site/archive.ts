import { fillMarkdown } from "#contracts/page-tokens.ts";
import type { ArchivedText } from "#worker/platform/archive.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { catalogue } from "./catalogue.ts";
import { liveContent } from "./read-pages.ts";
/** The pages that are public, edited or not: their words as Markdown, and their blocks as JSON. */
export async function* archivedPages(runtime: Runtime): AsyncGenerator<ArchivedText> {
  const json = (value: object): string => JSON.stringify(value, null, 2);
  yield { folder: "site", name: "firm.json", text: json(firm()) };
  yield { folder: "site", name: "proof.json", text: json(catalogue().proof) };
  for (const page of catalogue().pages) {
    const content = await liveContent(runtime, page);
    const name = page.slug || "home";
    yield { folder: "pages", name: `${name}.json`, text: json(content) };
    yield {
      folder: "pages",
      name: `${name}.md`,
      text: fillMarkdown([`# ${page.title}`, ...wordsIn(content.blocks)].join("\n\n"), { firm: firm() }),
    };
  }
}

const headings = ["title", "heading", "question", "name"];
const prose = [
  "eyebrow",
  "intro",
  "text",
  "markdown",
  "answer",
  "description",
  "value",
  "label",
  "price",
  "points",
  "items",
];

function wordsIn(value: unknown, field = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, field));
  if (value instanceof Object) return Object.entries(value).flatMap(([name, inner]) => wordsIn(inner, name));
  if (typeof value !== "string" || !value) return [];
  return headings.includes(field) ? [`## ${value}`] : prose.includes(field) ? [value] : [];
}
