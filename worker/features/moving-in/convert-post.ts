import { limits } from "#contracts/limits.ts";
import { literal } from "#contracts/markdown-source.ts";
import { newPageSchema } from "#contracts/pages.ts";
import type { ImportedArticle } from "#worker/features/publishing/index.ts";
import type { ImportedPage } from "#worker/features/site/index.ts";
import { inMarkdown, type OldAddresses } from "./old-addresses.ts";
import type { Place } from "./places.ts";
import { cut, type OldSite, type Post, unpacked } from "./wordpress/old-site.ts";
import { plainText, postToMarkdown } from "./wordpress/to-markdown.ts";

export interface Converted {
  post: Post;
  place: Place;
  record: { article: ImportedArticle } | { page: ImportedPage };
  /** Alt text, by address. */
  images: Map<string, string>;
  remarks: string[];
  characters: number;
}

/** What WordPress 6.3 and later keep apart from the text. */
function footnotes({ meta }: Post): string {
  const notes = Array.from(
    meta.footnotes?.matchAll(/"content":("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/gi) ?? [],
  );
  const items = notes.map(([, json = ""]) => `<li>${JSON.parse(json.replace(/\p{Cc}/gu, " "))}</li>`);
  return items.length > 0 ? `<hr><ol>${items.join("")}</ol>` : "";
}

/** A login is often an email address, and is then no byline. */
function bylineOf({ author }: Post, { authors }: OldSite): string | null {
  const name = plainText(authors.get(author) || author);
  return name && !name.includes("@") ? cut(name, limits.name) : null;
}

function readText(post: Post, site: OldSite, addresses: OldAddresses) {
  const [leftOut, remarks, images] = [new Set<string>(), new Set<string>(), new Map<string, string>()];
  function image(src: string, alt: string, attachmentId?: string): string | undefined {
    const found = addresses.image(src, post.link, attachmentId);
    if ("problem" in found) return void remarks.add(found.problem);
    images.set(found.url, images.get(found.url) || cut(alt, limits.altText));
    return found.url;
  }
  const html = (post.html ? unpacked(post.html) : "") + footnotes(post);
  const markdown = postToMarkdown(html, {
    image,
    link(written) {
      const { href, problem } = addresses.link(written, post.link);
      if (problem) remarks.add(problem);
      return href;
    },
    attachment: (id) => site.attachments.get(id),
    ownAttachments: () =>
      [...site.attachments.values()].filter(
        ({ parent, url }) => parent === post.number && /\.(png|jpe?g|gif|webp|avif)$/i.test(url),
      ),
    pattern(id) {
      const pattern = site.patterns.get(id);
      return pattern && unpacked(pattern);
    },
    leaveOut: (what) => leftOut.add(cut(what, 80)),
  });

  const { _thumbnail_id: thumbnail, _elementor_edit_mode: builder } = post.meta;
  const attachment = site.attachments.get(thumbnail ?? "");
  const featured = attachment && image(attachment.url, attachment.alt);
  if (Number(thumbnail) > 0 && !attachment) leftOut.add("its featured image, which is not in the export");
  if (builder) leftOut.add("its Elementor layout");
  if (html.includes("\uFFFD")) remarks.add("Some characters were not UTF-8, and show as \uFFFD.");
  if (post.excerpt.length > 300) remarks.add("Its excerpt was cut to 300 characters.");
  return {
    ...{ markdown: markdown.toWellFormed(), images },
    featured: featured ? { url: featured, alt: cut(attachment.alt, limits.altText) } : undefined,
    remarks: [...(leftOut.size > 0 ? [`Left out: ${[...leftOut].join("; ")}.`] : []), ...remarks],
  };
}

/** The article or page, or why there is none. */
export function convertPost(
  post: Post,
  place: Place,
  site: OldSite,
  addresses: OldAddresses,
): Converted | string {
  let text: ReturnType<typeof readText>;
  try {
    text = readText(post, site, addresses);
  } catch (error) {
    if (error instanceof RangeError) return "Its HTML is nested too deeply to be read.";
    throw error;
  }
  const { markdown, images, featured } = text;
  if (Buffer.byteLength(markdown) > limits.markdownBytes - 4096)
    return `Its text is over the limit of ${limits.markdownBytes / 1024} kB.`;

  const { id, slug, date, state } = place;
  const excerpt = cut(post.excerpt, 300) || null;
  // A draft that never had a date takes the one on which it is published.
  const dated = state === "draft" ? post.date : (date ?? new Date());
  const shared = {
    title: post.title,
    status: state === "draft" ? ("draft" as const) : ("published" as const),
    publishAt: dated?.toISOString() ?? null,
  };
  const converted = {
    post,
    place,
    images,
    remarks: [...place.remarks, ...text.remarks],
    characters: markdown.length,
  };

  if (post.isPage) {
    const picture =
      featured && !markdown.includes(inMarkdown(featured.url))
        ? `![${literal(featured.alt)}${inMarkdown(featured.url)}\n\n`
        : "";
    const body = (picture + markdown).trim();
    const blocks = [
      { type: "hero", title: post.title, intro: excerpt },
      ...(body ? [{ type: "text", markdown: body }] : []),
    ];
    const page = newPageSchema.safeParse({ ...shared, description: excerpt, blocks });
    return page.success
      ? { ...converted, record: { page: { ...page.data, id, slug } } }
      : `${page.error.issues[0]?.message}.`;
  }

  const content = markdown || literal(excerpt ?? (featured ? post.title : ""));
  if (!content) return ["It has no text.", ...text.remarks].join(" ");
  const piece = {
    ...{ ...shared, type: "article" as const, slug, content, excerpt, service: null },
    author: bylineOf(post, site),
    category: post.category ? cut(post.category, 60) : null,
    imageUrl: featured?.url ?? null,
    imageAlt: featured?.alt || null,
  };
  const createdAt = date && date < new Date() ? date : new Date();
  return {
    ...converted,
    record: { article: { id, piece, createdAt, updatedAt: post.modified ?? createdAt } },
  };
}
