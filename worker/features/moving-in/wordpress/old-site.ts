import { unescape as decode } from "node:querystring";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { limits } from "#contracts/limits.ts";
import { slugify } from "#contracts/markdown.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import { type Item, readExport } from "./read-export.ts";
import type { Attachment } from "./shortcodes.ts";
import { plainText } from "./to-markdown.ts";

/** A post or a page, as the export has it. */
export interface Post {
  /** The same in every export of the site, whatever was edited in between. */
  key: string;
  number: string;
  isPage: boolean;
  isChild: boolean;
  title: string;
  /** As WordPress had it, and as one of ours. */
  name: string;
  slug: string;
  link: string;
  status: string;
  hasPassword: boolean;
  date: Date | undefined;
  /** With no zone. A draft has no other. */
  localDate: string;
  modified: Date | undefined;
  author: string;
  category: string | undefined;
  excerpt: string;
  meta: Item["meta"];
  /** Compressed, since links cannot be rewritten until every post has been read. Absent if past the limit. */
  html: Uint8Array | undefined;
}

export interface OldSite {
  title: string;
  /** Its home page first. */
  addresses: URL[];
  authors: Map<string, string>;
  posts: Post[];
  attachments: Map<string, Attachment & { parent: string }>;
  patterns: Map<string, Uint8Array>;
  /** What is left out, and too common to list. */
  counts: Map<string, number>;
  /** Items of a plugin's own type. */
  others: { title: string; type: string }[];
}

/** WordPress's own types, which hold no writing. */
const machinery = /^(wp_|acf-|revision$|custom_css$|customize_changeset$|oembed_cache$|user_request$)/;
/** Form plugins keep what visitors sent as items, with an address or a name for a title. */
const submissions = /feedback|flamingo|order|submission|entry|entries|_sub$|contact$|subscriber/;

// The copy lets go of the larger buffer that zlib wrote into.
const packed = (html: string): Uint8Array => new Uint8Array(deflateRawSync(html, { level: 1 }));
export const unpacked = (html: Uint8Array): string => inflateRawSync(html).toString();

export const cut = (text: string, most: number): string =>
  text.length <= most
    ? text
    : `${text
        .slice(0, most - 1)
        .replace(/\p{Surrogate}$/u, "")
        .trimEnd()}…`;

/** `0000-00-00 00:00:00` is WordPress's way of saying that there is none. */
export function utc(written = ""): Date | undefined {
  const date = new Date(`${written.replace(" ", "T")}Z`);
  return date.getUTCFullYear() > 1970 && date.getUTCFullYear() < 3000 ? date : undefined;
}

function postFrom({ fields, meta }: Item, category: string | undefined, html: Uint8Array | undefined): Post {
  const { "wp:post_id": number = "", "wp:post_name": name = "", "wp:post_date": localDate = "" } = fields;
  const { guid, link = "" } = fields;
  const title = plainText(fields.title ?? "");
  const isPage = fields["wp:post_type"] === "page";
  const identity = (guid || link || `${title} ${localDate}`).replace(/^https?:\/\/(www\.)?/, "");
  return {
    ...{ number, isPage, name, link, localDate, category, meta, html },
    key: sha256(`${number} ${identity}`),
    title: cut(title, limits.title) || "Untitled",
    slug: slugify(decode(name)) || slugify(title) || "untitled",
    isChild: Number(fields["wp:post_parent"]) > 0,
    status: fields["wp:status"] ?? "",
    hasPassword: Boolean(fields["wp:post_password"]),
    date: utc(fields["wp:post_date_gmt"]),
    modified: utc(fields["wp:post_modified_gmt"]),
    author: fields["dc:creator"] ?? "",
    excerpt: cut(plainText(fields["excerpt:encoded"] ?? ""), 400),
  };
}

function within(amount: number, most: number, what: string): void {
  if (amount <= most) return;
  throw new Failure(
    "too_large",
    `That export has more than ${what}. Export a year at a time, and import each file.`,
  );
}

export async function readOldSite(file: AsyncIterable<string>): Promise<OldSite> {
  const site: Omit<OldSite, "title" | "addresses" | "authors"> = {
    ...{ posts: [], others: [] },
    ...{ attachments: new Map(), patterns: new Map(), counts: new Map() },
  };
  const tags = new Set<string>();
  let textBytes = 0;
  function count(what: string, more = 1): void {
    if (more > 0) site.counts.set(what, (site.counts.get(what) ?? 0) + more);
  }
  function held(html = ""): Uint8Array | undefined {
    const bytes = Buffer.byteLength(html);
    if (bytes > limits.exportedPostBytes) return undefined;
    textBytes += bytes;
    within(
      textBytes,
      limits.exportTextBytes,
      `${limits.exportTextBytes / 2 ** 20} MB of text in its posts and pages`,
    );
    return packed(html);
  }

  const channel = await readExport(file, (item) => {
    const { fields, meta, terms } = item;
    const { "wp:post_type": type = "post", "wp:post_id": number = "", "content:encoded": html } = fields;
    count("Comments", item.comments);
    if (type === "post" || type === "page") {
      const names = terms
        .filter(({ taxonomy }) => taxonomy === "category")
        .map(({ name }) => plainText(name));
      const categories = [...new Set(names)].filter((name) => !/^(uncategori[sz]ed)?$/i.test(name));
      count("Categories after a post's first", categories.length - 1);
      for (const { taxonomy, name } of terms) if (/^(post_)?tag$/.test(taxonomy)) tags.add(name);
      site.posts.push(postFrom(item, categories[0], held(html)));
    } else if (type === "attachment")
      site.attachments.set(number, {
        url: fields["wp:attachment_url"] || fields.guid || "",
        alt: plainText(meta._wp_attachment_image_alt ?? ""),
        caption: fields["excerpt:encoded"] ?? "",
        parent: fields["wp:post_parent"] ?? "",
      });
    else if (type === "wp_block") {
      const pattern = fields["wp:status"] === "publish" && held(html);
      if (pattern) site.patterns.set(number, pattern);
    } else if (type === "nav_menu_item") count("Menu items");
    else if (machinery.test(type)) count("Templates, revisions and settings");
    else {
      const named = cut(type, 20);
      count(`Items of the type “${named}”`);
      const isWriting =
        fields["wp:status"] === "publish" && !submissions.test(type) && !fields.title?.includes("@");
      if (isWriting && site.others.length < limits.exportedPosts)
        site.others.push({
          title: cut(plainText(fields.title ?? ""), limits.title) || "Untitled",
          type: named,
        });
    }
    within(
      site.posts.length,
      limits.exportedPosts,
      `${limits.exportedPosts.toLocaleString("en")} posts and pages`,
    );
    within(
      site.attachments.size,
      limits.exportedAttachments,
      `${limits.exportedAttachments.toLocaleString("en")} files`,
    );
  });
  count("Tags", tags.size);

  const given = [
    ...channel.addresses,
    ...site.posts.slice(0, 1).map(({ link }) => URL.parse("/", link)?.href ?? ""),
  ];
  const addresses = given
    .flatMap((address) => URL.parse(address) ?? [])
    .filter(({ protocol }) => /^https?:$/.test(protocol));
  const title = cut(plainText(channel.title), limits.title) || addresses[0]?.host || "WordPress";
  return { ...site, title, addresses, authors: channel.authors };
}
