import { limits } from "#contracts/limits.ts";
import { markdownPassages } from "#contracts/markdown.ts";
import { withoutOpenComment } from "#contracts/markdown-source.ts";

const mostCharacters = 700;

/** All of a gated paper that the public may read: its first paragraph, as words, or half of that if it has no other. */
export function publicOpening(content: string): string {
  const passages = markdownPassages(withoutOpenComment(content.slice(0, limits.searchedText))).map(
    ({ text }) => text,
  );
  const [first = ""] = passages;
  const most = passages.length > 1 ? mostCharacters : Math.min(mostCharacters, first.length / 2);
  return first.length <= most
    ? first
    : `${first
        .slice(0, most)
        .replace(/\s+\S{0,30}$/, "")
        .toWellFormed()}…`;
}
