// Where each post and page will be, and whether it will be public. All are placed first, so that links can follow.
import { TZDate } from "@date-fns/tz";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { articleSlugs } from "#worker/features/publishing/index.ts";
import { addressKey, evidentUse, usesOf } from "#worker/features/redirects/index.ts";
import { pageSlugs } from "#worker/features/site/index.ts";
import { backdatedId, newId } from "#worker/platform/db/columns.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { importedItems } from "./tables.ts";
import { type OldSite, type Post, utc } from "./wordpress/old-site.ts";

export interface Place {
  id: string;
  slug: string;
  path: string;
  state: "published" | "scheduled" | "draft";
  date: Date | undefined;
  /** The addresses that are to redirect to it. */
  oldAddresses: string[];
  remarks: string[];
}

export const importedBefore = "It has been imported before.";

export interface Places {
  /** A place, or why it gets none. */
  of: Map<Post, Place | string>;
  /** New paths, by the key of an old address. */
  links: Map<string, string>;
}

function dateOf({ date, localDate }: Post): Date | undefined {
  const local = utc(localDate);
  if (date || !local) return date;
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0] = local.toISOString().split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, firm().timeZone).getTime());
}

/** Only what WordPress showed to everyone, or was going to, is published. */
function stateOf({ status, hasPassword }: Post, date: Date | undefined): Place["state"] {
  if (hasPassword || !(status === "publish" || (status === "future" && date))) return "draft";
  return date && date > new Date() ? "scheduled" : "published";
}

function whyDraft({ status, hasPassword }: Post): string[] {
  if (hasPassword) return ["It had a password, so it is a draft here."];
  if (status === "private") return ["It was private, so it is a draft here."];
  return [];
}

/** Its permalink first, then the same under each slug that it once had, and its number. */
function oldAddressesOf({ link, name, number, meta }: Post, { addresses: [home] }: OldSite): URL[] {
  const formerNames = (name && meta._wp_old_slug?.split(" ").filter(Boolean)) || [];
  const at = link.lastIndexOf(`/${name}`) + 1;
  const former =
    at > 0 ? formerNames.map((slug) => link.slice(0, at) + slug + link.slice(at + name.length)) : [];
  const numbered = /^\d+$/.test(number) && home ? [`${home.origin}${home.pathname}?p=${number}`] : [];
  return [link, ...former, ...numbered]
    .flatMap((address) => (address && address.length <= limits.url && URL.parse(address, home)) || [])
    .filter(({ protocol }) => /^https?:$/.test(protocol));
}

const asRedirected = ({ origin, pathname, search }: URL): string =>
  origin + pathname + search.replaceAll("\\", "%5C");

function refusalOf({ status, html }: Post): string | undefined {
  if (status === "trash") return "It is in WordPress's trash.";
  if (status === "auto-draft") return "It is an empty draft that WordPress made by itself.";
  return html ? undefined : `Its HTML is over the limit of ${limits.exportedPostBytes / 2 ** 20} MB.`;
}

export async function placePosts(runtime: Runtime, site: OldSite): Promise<Places> {
  const { db } = runtime;
  const old = new Map(site.posts.map((post) => [post, oldAddressesOf(post, site)]));
  const [earlier, articleSlug, pageSlug, inUse] = await Promise.all([
    db.select().from(importedItems),
    articleSlugs(db),
    pageSlugs(db),
    usesOf(runtime, [...old.values()].flat().map(addressKey)),
  ]);
  const imported = new Map(earlier.map(({ key, path }) => [key, path]));
  const places: Places = { of: new Map(), links: new Map() };
  const seen = new Set<string>();

  function place(post: Post, addresses: URL[]): Place | string {
    const date = dateOf(post);
    const id = date && !post.isPage ? backdatedId(Math.min(date.getTime(), Date.now())) : newId();
    const slug = post.isPage ? pageSlug(id, post.slug) : articleSlug(post.slug);
    if (!slug) return `A site can have ${limits.pages.toLocaleString("en")} pages, and this one has.`;
    const path = post.isPage ? paths.page(slug) : paths.publication("article", slug);
    const oldKey = addresses[0] ? addressKey(addresses[0]) : "";
    const state = stateOf(post, date);
    // Two privacy policies or two home pages must not both be public.
    const rival =
      post.isPage &&
      [oldKey, ...(post.isChild ? [] : [`/${post.slug}`])].find((key) => key && evidentUse(key));
    const found = { id, slug, path, date, oldAddresses: [] };
    if (rival) {
      for (const address of addresses) places.links.set(addressKey(address), encodeURI(rival));
      return {
        ...found,
        state: "draft",
        remarks: [`This site has its own ${rival}, so this page is a draft at /${slug}.`],
      };
    }
    const remarks = whyDraft(post);
    if (slug !== post.slug) remarks.push(`Its slug was taken, so its address is ${decodeURI(path)}.`);
    if (state !== "published") return { ...found, state, remarks };
    if (inUse.has(oldKey))
      remarks.push(`Its old address, ${oldKey}, is in use here, and so does not redirect.`);
    const moved = addresses.filter(
      (address) => !inUse.has(addressKey(address)) && addressKey(address) !== decodeURI(path),
    );
    return { ...found, state, remarks, oldAddresses: moved.map(asRedirected) };
  }

  // What was public has first choice of a slug, and a page at the top comes before one below another.
  const rank = ({ status, isChild }: Post): number => (status === "publish" ? 0 : 2) + Number(isChild);
  for (const post of site.posts.toSorted((a, b) => rank(a) - rank(b))) {
    const addresses = old.get(post) ?? [];
    const repeat = imported.has(post.key) ? importedBefore : seen.has(post.key) && "It is in the file twice.";
    const placed = repeat || refusalOf(post) || place(post, addresses);
    seen.add(post.key);
    places.of.set(post, placed);
    const path = typeof placed === "string" ? imported.get(post.key) : placed.path;
    for (const key of addresses.map(addressKey))
      if (path && !places.links.has(key)) places.links.set(key, path);
  }
  return places;
}
