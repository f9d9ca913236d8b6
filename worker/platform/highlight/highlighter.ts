import { limits } from "#contracts/limits.ts";
import type { Highlight } from "#contracts/markdown.ts";

// Several grammars take quadratic time over one: 10,000 characters of shellcode took a second.
const longRun = /\S{500}|\s{500}/;

/**
 * The `highlight` option of `renderMarkdown`, for one page. `text` is all of the page's Markdown, or JSON that holds it.
 * The library is loaded only if some code there names its language.
 */
export async function highlighterFor(text: string): Promise<Highlight | undefined> {
  if (!/(```|~~~) *\w/.test(text)) return undefined;
  const { hljs } = await import("./languages.ts");
  let allowance: number = limits.highlightedPage;
  return (code, language) => {
    if (code.length > Math.min(limits.highlightedBlock, allowance) || !hljs.getLanguage(language)) return "";
    if (longRun.test(code)) return "";
    allowance -= code.length;
    return hljs.highlight(code, { language, ignoreIllegals: true }).value;
  };
}
