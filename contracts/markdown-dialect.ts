import { footnote } from "@mdit/plugin-footnote";
import { tasklist } from "@mdit/plugin-tasklist";
import MarkdownIt from "markdown-it";
import { completeAddress } from "./markdown-source.ts";

// The one tag that is read, because a table's cell has no other way to break a line.
const lineBreak = /<br ?\/?>[ \n]*/iy;

/** Where a link leads, or nothing if it may not be one. */
export function linkTarget(typed: string): string | undefined {
  const url = completeAddress(typed);
  return /^(https?:|mailto:|tel:)/i.test(url) || !/^[^/?#]*:/.test(url) ? url : undefined;
}

/** The Markdown that readers get and that the editor draws. */
export function createParser(): InstanceType<typeof MarkdownIt> {
  // Raw HTML is off, so it stays text.
  const parser = new MarkdownIt({ html: false, linkify: true })
    .use(footnote, {
      containerAttrs: { "aria-label": "Notes" },
      backrefAttrs: { "aria-label": "Back to the text" },
    })
    .use(tasklist)
    // Its `^[note]` would take a pattern such as ^[a-z]+$ out of a sentence.
    .disable("footnoteInline");
  parser.linkify.set({ fuzzyLink: false });

  const encodeLink = parser.normalizeLink.bind(parser);
  parser.normalizeLink = (url) => encodeLink(completeAddress(url));
  // A link that is refused here stays text too.
  parser.validateLink = (url) => linkTarget(url) !== undefined;

  parser.inline.ruler.before("autolink", "br", (state, silent) => {
    lineBreak.lastIndex = state.pos;
    if (!lineBreak.test(state.src) || lineBreak.lastIndex > state.posMax) return false;
    if (!silent) state.push("hardbreak", "br", 0);
    state.pos = lineBreak.lastIndex;
    return true;
  });
  return parser;
}
