// Work on the Markdown as it was typed, which the parser and a mail's plain part both start from.
import MarkdownIt, { type Token } from "markdown-it";

// Tables hold no code blocks, and their cells are most of the cost of parsing.
const outliner = new MarkdownIt().disable("table");

/** An escaped character or a code span, which a pattern must step over. */
const LITERAL = /\\[!-~]|(?<!`)(?<ticks>`+)(?!`).*?(?<!`)\k<ticks>(?!`)/;

/** With the line that it is alone on, so that a table or a list carries on around it. */
const COMMENT = /^[ \t]*<!--(?:(?!-->)[\s\S])*-->[ \t]*(?:\n|$)|<!--[\s\S]*?-->/;

/** A function that tells whether an offset is in a code block. Ask it in rising order. */
function codeBlocksOf(source: string): (offset: number) => boolean {
  const tokens: Token[] = [];
  outliner.block.parse(source, outliner, {}, tokens);
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  const blocks = tokens
    .flatMap(({ tag, map }) => (tag === "code" && map ? [map] : []))
    .map(([from, to]) => ({ start: lineStarts[from] ?? 0, end: lineStarts[to] ?? source.length }))
    .values();
  let next = blocks.next().value;
  return (offset) => {
    while (next && next.end <= offset) next = blocks.next().value;
    return next !== undefined && next.start <= offset;
  };
}

/** Replaces each match, except in code, where an author means every character. */
export function replaceInProse(source: string, pattern: RegExp, replace: (match: string) => string): string {
  const isCode = codeBlocksOf(source);
  const scanner = new RegExp(`(?<literal>${LITERAL.source})|${pattern.source}`, "gim");
  const parts: string[] = [];
  let copied = 0;
  for (let match = scanner.exec(source); match; match = scanner.exec(source)) {
    // What starts in code may have run on past it, and over a real match.
    if (isCode(match.index)) scanner.lastIndex = match.index + 1;
    else if (!match.groups?.literal) {
      parts.push(source.slice(copied, match.index), replace(match[0]));
      copied = scanner.lastIndex;
    }
  }
  return parts.join("") + source.slice(copied);
}

/** YAML or TOML settings. Text that merely lies between two rules is not that, and stays. */
export function withoutFrontMatter(source: string): string {
  const [whole, , settings = ""] =
    /^\n*(---|\+\+\+)[ \t]*\n([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/.exec(source) ?? [];
  const isSetting = (line: string): boolean => /^["']?[\p{L}_][\p{L}\d_.-]*["']? *(:( |$)|=)/u.test(line);
  const lines = settings.split("\n").filter((line) => !/^([\s#[\]]|- |$)/.test(line));
  return whole && lines.length > 0 && lines.every(isSetting) ? source.slice(whole.length) : source;
}

export function replaceComments(source: string, replace: (comment: string) => string): string {
  // No comment runs past the last closing mark, so one that is never closed is not searched to the end.
  const last = source.lastIndexOf("-->");
  if (last < 0 || !source.includes("<!--")) return source;
  const end = `${source}\n`.indexOf("\n", last) + 1;
  return replaceInProse(source.slice(0, end), COMMENT, replace) + source.slice(end);
}

export const withUnixLines = (source: string): string =>
  source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** The text without what is not meant for readers: front matter and comments. */
export function forReaders(source: string): string {
  return replaceComments(withoutFrontMatter(withUnixLines(source)), () => "");
}

/** For a text that was cut short, perhaps in the middle of a comment. */
export function withoutOpenComment(source: string): string {
  const opening = source.indexOf("<!--", source.lastIndexOf("-->"));
  return opening < 0 ? source : source.slice(0, opening);
}

/** The endings of the site's own files, which would otherwise pass for a domain's. */
const FILE_NAME = /\.(pdf|xml|txt|html?|md|png|jpe?g|gif|svg|webp|avif)$/i;

/** Completes an address as people shorten it: `www.example.com/x`, `sales@example.com`, `blog/x`. */
export function completeAddress(address: string): string {
  const [first = ""] = address.split(/[/?#]/, 1);
  if (/^[^@:]+@[^@:]+$/.test(first) && !FILE_NAME.test(first)) return `mailto:${address}`;
  if (/^[^.:]+(\.[^.:]+)+(:\d+)?$/.test(first) && !FILE_NAME.test(first)) return `https://${address}`;
  // No page has pages below it, so a folder's name can only be meant from the root.
  return /^[\w-]+\//.test(address) ? `/${address}` : address;
}

/** For words that go into Markdown as they are, so that nothing in them is read as a mark. */
export const literal = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&]/g, "\\$&");
