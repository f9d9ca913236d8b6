// What WordPress would have expanded as it drew the page: [shortcodes], and blocks that are only a comment.
import { escapeAttribute, escapeText } from "entities";
import { limits } from "#contracts/limits.ts";

export interface Attachment {
  url: string;
  alt: string;
  caption: string;
}

export interface Expansion {
  attachment: (id: string) => Attachment | undefined;
  /** The files that were uploaded to this post, which a gallery with no list shows. */
  ownAttachments: () => Attachment[];
  /** A synced pattern's HTML. */
  pattern: (id: string) => string | undefined;
  leaveOut: (what: string) => void;
}

const codeNames = "code|sourcecode|source|php|bash|shell|powershell|python|sql|javascript|js|css|html|xml";
const codeShortcode = new RegExp(`\\[(${codeNames})( [^\\]]{0,300})?\\]([\\s\\S]*?)(\\[/\\1\\]|$)`, "g");
const embed = /\[embed[^[\]]*\]\s*([^\s"<[]+)\s*\[\/embed\]/g;
/** Code, comments and tags come first, so that brackets inside them are passed over. */
const shortcode =
  /<(pre|code|script|style)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)|<[a-z][^<>]*>|(\[?)\[(\/?)([a-z][\w-]*)((?:\s(?:[^[\]]|\[[^[\]]*\]){0,4000})?)\](\]?)/g;

function attribute(written: string, names: string): string | undefined {
  const [, ...values] = new RegExp(`\\b(?:${names})=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(written) ?? [];
  return values.find((value) => value !== undefined);
}

const figure = ({ url, alt, caption }: Attachment): string =>
  `<figure><img src="${escapeAttribute(url)}" alt="${escapeAttribute(alt)}"><figcaption>${caption}</figcaption></figure>`;

function gallery(written: string, site: Expansion): string {
  const ids = attribute(written, "ids|include|image")?.match(/\d+/g);
  const files = ids ? ids.map(site.attachment) : site.ownAttachments();
  if (files.length === 0 || files.includes(undefined))
    site.leaveOut("a gallery's images, which are not in the export");
  return files.map((file) => (file ? figure(file) : "")).join("");
}

const isMedia = (name: string): boolean => /^(audio|video|youtube|vimeo|et_pb_video|et_pb_image)$/.test(name);

function opened(name: string, written: string, site: Expansion): string {
  if (name === "gallery" || name === "vc_single_image") return gallery(written, site);
  if (name === "caption" || name === "wp_caption") return "<figure>";
  const source = isMedia(name) && /https?:\/\/[^\s"']+/.exec(written);
  if (source)
    return name === "et_pb_image" ? `<img src="${source[0]}">` : `<iframe src="${source[0]}"></iframe>`;
  site.leaveOut(`the shortcode [${name}]`);
  return " ";
}

function withBlocks(html: string, site: Expansion): string {
  let room = limits.exportedPostBytes;
  return html
    .replace(/<!-- wp:block \{"ref":(\d+)[^<>]*\/-->/g, (whole, id: string) => {
      const pattern = room > 0 ? site.pattern(id) : undefined;
      room -= pattern?.length ?? 0;
      return pattern ?? whole;
    })
    .replace(/<!-- wp:([\w/-]+) (?:\{[^<>]*\} )?\/-->/g, (_, name: string) => {
      if (name !== "footnotes") site.leaveOut(name === "block" ? "a synced pattern" : `the block ${name}`);
      return "";
    });
}

/**
 * The export does not say which names were shortcodes. One is taken for a shortcode if it has settings, a closing
 * tag or an underscore, so `[sic]` and `[1]` stay. The text between two tags is kept.
 */
export function expandShortcodes(source: string, site: Expansion): string {
  const html = withBlocks(source, site)
    .replace(embed, '<iframe src="$1"></iframe>')
    .replace(codeShortcode, (whole, name: string, written = "", code: string, end) => {
      if (!end) return whole;
      const language = attribute(written, "lang|language") ?? (/^(source|code)/.test(name) ? "" : name);
      // The editor's visual tab escapes the code, and its text tab does not.
      const escaped = code.includes("<") ? escapeText(code) : code;
      return `<pre><code class="language-${escapeAttribute(language)}">${escaped.replace(/^\n+/, "")}</code></pre>`;
    });
  const closed = new Set(Array.from(html.matchAll(/\[\/([\w-]+)\]/g), ([, name]) => name));
  let caption = "";
  return html.replace(
    shortcode,
    (whole, _, before: string, slash: string, name = "", written = "", after: string) => {
      const isShortcode =
        closed.has(name) ||
        /_|^gallery$/.test(name) ||
        /^\s+[\w-]+=/.test(written) ||
        (isMedia(name) && written);
      if (!isShortcode) return whole;
      // Doubled brackets are how a post quotes a shortcode.
      if (before && after) return whole.slice(1, -1);
      const isCaption = name.endsWith("caption") && !name.startsWith("et_");
      if (isCaption && !slash) caption = attribute(written, "caption") ?? "";
      const closing = isCaption ? `${caption}</figure>` : " ";
      return before + (slash ? closing : opened(name, written, site)) + after;
    },
  );
}
