// Leaves a tree with only what Markdown can say, and says what it took out.
import type { Element, ElementContent, Parent, Properties } from "hast";
import { toText } from "hast-util-to-text";
import { slugify } from "#contracts/markdown.ts";

export interface Cleaning {
  /** The classic editor saved paragraphs and line breaks as new lines alone. */
  isClassic: boolean;
  /** Each answers the address to use, or nothing if there is none. */
  link: (href: string) => string | undefined;
  image: (src: string, alt: string, attachmentId?: string) => string | undefined;
  leaveOut: (what: string) => void;
}

const reported = new Map([
  ["script", "a script"],
  ["form", "a form"],
  ["svg", "a drawing"],
  ["canvas", "a drawing"],
  ["math", "a formula"],
]);
const unseen = /^(style|noscript|template|title|link|meta|input|select|textarea)$/;
const players = /^(iframe|video|audio|embed|object)$/;
/** Between their children, a new line is only layout. */
const holdsNoText = /^(ul|ol|dl|table|thead|tbody|tfoot|tr|picture)$/;
const hosted =
  /^https?:\/\/(\w+\.)?(youtube\.com|youtu\.be|vimeo\.com|twitter\.com|x\.com|spotify\.com)\/\S+$/;

const nowALink = "an embedded player or post, which is now a link";

const text = (value: string): ElementContent => ({ type: "text", value });
const element = (tagName: string, children: ElementContent[] = [], properties: Properties = {}): Element => ({
  ...{ type: "element", tagName },
  ...{ properties, children },
});
const classesOf = ({ properties }: Element): string => [properties.className ?? []].flat().join(" ");
const isTag = (node: ElementContent | undefined, name: string): node is Element =>
  node?.type === "element" && node.tagName === name;

function* elementsIn({ children }: Parent): Generator<Element> {
  for (const child of children) {
    if (child.type !== "element") continue;
    yield child;
    yield* elementsIn(child);
  }
}

function linkInPlaceOf(address: string, site: Cleaning): ElementContent[] {
  const watched = address.replace(
    /youtube(-nocookie)?\.com\/embed\/([\w-]{11})\b.*/,
    "youtube.com/watch?v=$2",
  );
  const href = watched && site.link(watched);
  site.leaveOut(href ? nowALink : "an embedded player");
  return href ? [element("p", [element("a", [text(href)], { href })])] : [];
}

function codeBlock(pre: Element): Element {
  const classes = [pre, ...elementsIn(pre)].map(classesOf).join(" ");
  const [, language] = /(?:language-|lang[-:]|brush: ?)([\w+#-]+)/.exec(classes) ?? [];
  for (const node of [pre, ...elementsIn(pre)])
    node.children = node.children.filter((child) => !isTag(child, "script") && !isTag(child, "style"));
  const properties = language ? { className: [`language-${language}`] } : {};
  return element("pre", [element("code", [text(toText(pre, { whitespace: "pre" }))], properties)]);
}

function image(img: Element, site: Cleaning): ElementContent[] {
  const { src, dataSrc, dataLazySrc, alt = "" } = img.properties;
  const words = String(alt).replace(/\s+/g, " ").trim();
  if (/\b(emoji|wp-smiley)\b/.test(classesOf(img))) return [text(words)];
  const url = site.image(
    String(dataLazySrc ?? dataSrc ?? src ?? ""),
    words,
    /wp-image-(\d+)/.exec(classesOf(img))?.[1],
  );
  return url ? [element("img", [], { src: url, alt: words })] : [];
}

/** A link from a picture to its own file, or to the page that WordPress made for it. */
const enlarges = ({ children, properties: { href, rel } }: Element): boolean =>
  children.some((child) => isTag(child, "img")) &&
  /\.(png|jpe?g|gif|webp|avif)(\?|\s)|attachment|wp-att-/i.test(`${href} ${rel}`);

/** As plain text, an address would be written with backslashes that keep it from being a link. */
const withLinks = (words: string, site: Cleaning): ElementContent[] =>
  words.split(/(https?:\/\/[^\s<>"]*[\w/=])/).map((part, at) => {
    const href = at % 2 === 1 && site.link(part);
    return href ? element("a", [text(part)], { href }) : text(part);
  });

function linesIn(value: string, before: ElementContent | undefined, site: Cleaning): string[] {
  const lines = (isTag(before, "br") ? value.replace(/^[ \t]*\n/, "") : value).split("\n");
  // WordPress embeds such an address when it is alone on its line.
  if (lines.length > 1 && lines.some((line) => hosted.test(line.trim()))) site.leaveOut(nowALink);
  return lines;
}

export function cleanHtml(root: Parent, site: Cleaning): void {
  // Our pages give headings ids of their own.
  const sections = new Map<string, string>();
  for (const node of elementsIn(root))
    if (/^h\d$/.test(node.tagName) && node.properties.id)
      sections.set(`#${node.properties.id}`, `#section-${slugify(toText(node))}`);

  function clean(node: Element, isLiteral: boolean): ElementContent[] {
    const { tagName, properties } = node;
    const loss = reported.get(tagName) ?? (properties.hidden ? "hidden text" : undefined);
    if (loss) site.leaveOut(loss);
    if (loss || unseen.test(tagName)) return [];
    if (players.test(tagName)) {
      const source = [node, ...elementsIn(node)]
        .map(({ properties }) => properties.src ?? properties.data)
        .find(Boolean);
      return linkInPlaceOf(String(source ?? ""), site);
    }
    if (classesOf(node).includes("wp-block-embed__wrapper")) return linkInPlaceOf(toText(node).trim(), site);
    if (tagName === "pre") return [codeBlock(node)];
    if (tagName === "img") return image(node, site);

    const isWrapper = tagName === "a" && enlarges(node);
    const children = cleanChildren(node, isLiteral || /^(a|code|kbd|samp|tt|var)$/.test(tagName));
    if (tagName === "a") {
      const written = String(properties.href ?? "").trim();
      const href = written.startsWith("#")
        ? sections.get(written)
        : !isWrapper && written && site.link(written);
      return href ? [element("a", children, { href })] : children;
    }
    // The words under a picture are a paragraph of their own.
    if (tagName === "figure")
      return [
        element(
          "div",
          children.map((child) => (isTag(child, "img") ? element("p", [child]) : child)),
        ),
      ];
    if (tagName === "table") {
      const caption = children.find((child) => isTag(child, "caption"));
      const table = { ...node, children: children.filter((child) => child !== caption) };
      return caption ? [element("p", caption.children), table] : [table];
    }
    // Markdown has no underline, and the converter would make it italic.
    return tagName === "u" ? children : [{ ...node, children }];
  }

  /** In a link or in code, `isLiteral` leaves an address as text. */
  function cleanChildren(parent: Parent & { tagName?: string }, isLiteral = false): ElementContent[] {
    const keepsLines = site.isClassic && !holdsNoText.test(parent.tagName ?? "");
    const children = parent.children as ElementContent[];
    return children.flatMap((child, at) => {
      if (child.type === "element") return clean(child, isLiteral);
      if (child.type !== "text") return [];
      const lines = keepsLines ? linesIn(child.value, children[at - 1], site) : [child.value];
      return lines.flatMap((line, number) => [
        ...(number > 0 ? [element("br")] : []),
        ...(isLiteral ? [text(line)] : withLinks(line, site)),
      ]);
    });
  }

  root.children = cleanChildren(root);
}
