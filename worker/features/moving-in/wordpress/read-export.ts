// WordPress writes its export (WXR) by hand, and it is often not well-formed XML. So the parser is a forgiving one.
import { escapeAttribute } from "entities";
import { Parser } from "htmlparser2";
import { Failure } from "#worker/platform/failure.ts";

/** An `item`: a post, a page, an attachment or anything else that WordPress keeps in its posts table. */
export interface Item {
  /** The text of each child, by its tag: `title`, `wp:status`. */
  fields: Record<string, string>;
  meta: Record<string, string>;
  terms: { taxonomy: string; name: string }[];
  comments: number;
}

export interface Channel {
  title: string;
  /** The addresses that the site gives for itself. */
  addresses: string[];
  /** Display names, by login. */
  authors: Map<string, string>;
}

const wantedMeta = /^(_thumbnail_id|_wp_old_slug|_wp_attachment_image_alt|_elementor_edit_mode|footnotes)$/;
const groups = ["item", "wp:postmeta", "wp:author"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: XML forbids these, and pasted text brings them
const controls = /[\0-\x08\x0E-\x1F\x7F\uFFFE\uFFFF]/g;
const howToExport = "In WordPress, choose Tools, Export, All content.";

const refusal = (message: string): Failure => new Failure("invalid", message);

function notAnExport(opening: string, isFeed: boolean): Failure {
  if (opening.trim() === "") return refusal("That file is empty.");
  if (/^(PK|.\uFFFD\b)/.test(opening) && opening.includes("\0"))
    return refusal("That is a compressed file. Unpack it, and import each .xml file in it.");
  if (opening.includes("<\0"))
    return refusal("That file is in UTF-16. Use it as WordPress wrote it, or save it as UTF-8.");
  return refusal(`That is ${isFeed ? "a feed, and " : ""}not a WordPress export. ${howToExport}`);
}

/** Hands over each item as it is read. Comments, with their writers' addresses, are counted and never held. */
export async function readExport(
  file: AsyncIterable<string>,
  onItem: (item: Item) => void,
): Promise<Channel> {
  const channel: Channel = { title: "", addresses: [], authors: new Map() };
  const open: string[] = [];
  let [isFeed, isExport, isWhole] = [false, false, false];
  let item: Item | undefined;
  /** The children of the open `wp:postmeta` or `wp:author`. */
  let pair: Record<string, string> = {};
  let field: { name: string; depth: number; text: string; taxonomy: string } | undefined;

  function endField({ name, text, taxonomy }: NonNullable<typeof field>): void {
    const parent = open.at(-1);
    const value = text.trim().toWellFormed();
    if (parent === "item" && name === "category") item?.terms.push({ taxonomy, name: value });
    else if (parent === "item" && item) item.fields[name] = value;
    else if (parent !== "channel") pair[name] = value;
    else if (name === "title") channel.title = value;
    else if (/^(link|wp:base_(site|blog)_url)$/.test(name)) channel.addresses.push(value);
    else if (name === "wp:wxr_version" && !/^1\.\d+$/.test(value))
      throw refusal(
        `That export is in version ${value.slice(0, 20)} of the format. Only version 1 can be read.`,
      );
    if (name === "wp:wxr_version") isExport = true;
  }

  function endGroup(name: string): void {
    const { "wp:meta_key": key = "", "wp:meta_value": value = "", "wp:author_login": login } = pair;
    // A post may have had several slugs.
    if (item && wantedMeta.test(key))
      item.meta[key] = key === "_wp_old_slug" ? `${item.meta[key] ?? ""} ${value}` : value;
    if (login) channel.authors.set(login, pair["wp:author_display_name"] ?? "");
    pair = {};
    if (name !== "item" || !item) return;
    // A slice of a string keeps all of it in memory, and a copy does not.
    if (isExport) onItem(structuredClone(item));
    item = undefined;
  }

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const parent = open.at(-1) ?? "";
        open.push(name);
        if (field) {
          // HTML that was not wrapped as text.
          const written = Object.entries(attributes).map(
            ([key, value]) => ` ${key}="${escapeAttribute(value)}"`,
          );
          field.text += `<${name}${written.join("")}>`;
        } else if (name === "rss") {
          [isFeed, isWhole] = [true, false];
          isExport ||= "xmlns:wp" in attributes;
        } else if (name === "item") item = { fields: {}, meta: {}, terms: [], comments: 0 };
        else if (name === "wp:comment" && item) item.comments++;
        else if (!groups.includes(name) && (parent === "channel" || groups.includes(parent)))
          field = { name, depth: open.length, text: "", taxonomy: attributes.domain ?? "category" };
      },
      ontext(text) {
        if (field) field.text += text;
      },
      onclosetag(name, isImplied) {
        open.pop();
        if (field && open.length >= field.depth) field.text += isImplied ? "" : `</${name}>`;
        else if (field) {
          endField(field);
          field = undefined;
        } else if (groups.includes(name)) endGroup(name);
        else if (name === "rss") isWhole = true;
      },
    },
    { xmlMode: true },
  );

  let opening = "";
  for await (const text of file) {
    if (opening.length < 200) opening += text.slice(0, 200);
    if (opening.includes("<\0")) throw notAnExport(opening, false);
    // Word writes a line break as a vertical tab.
    parser.write(text.replace(controls, "").replace(/[\v\f]/g, "\n"));
  }
  if (!isExport) throw notAnExport(opening, isFeed);
  if (!isWhole)
    throw refusal(
      "That export is cut short, so nothing was imported. WordPress may have run out of time: export again, or a year at a time.",
    );
  return channel;
}
