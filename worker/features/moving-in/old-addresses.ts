// The addresses in a post: where its links are to lead, and where its images are to be fetched from.
import { limits } from "#contracts/limits.ts";
import { completeAddress } from "#contracts/markdown-source.ts";
import { addressKey, evidentUse } from "#worker/features/redirects/index.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";
import { targetProblem } from "#worker/platform/target.ts";
import type { OldSite } from "./wordpress/old-site.ts";

const withoutWww = ({ host }: URL): string => host.replace(/^www\./, "");

/** What the smaller copies of an upload have in common with it. */
const uploadKey = (url: URL): string =>
  withoutWww(url) + url.pathname.replace(/-(\d+x\d+|scaled)(?=\.\w+$)/, "");

/** Old posts name their images by http, which a browser would upgrade too. */
function secured(url: URL, settings: SiteSettings): URL {
  const secure = new URL(url);
  if (targetProblem(settings, url.href)) secure.protocol = "https:";
  secure.hash = "";
  return secure;
}

/** How an image's address ends up in Markdown, for finding it there again. */
export const inMarkdown = (url: string): string => `](${url.replace(/&(?=[#A-Za-z])/g, "\\&")})`;

export interface OldAddresses {
  isOwn: (url: URL) => boolean;
  link: (href: string, base: string) => { href?: string; problem?: string };
  image: (src: string, base: string, attachmentId?: string) => { url: string } | { problem: string };
}

export function oldAddresses(
  site: OldSite,
  links: Map<string, string>,
  settings: SiteSettings,
): OldAddresses {
  const hosts = new Set(site.addresses.map(withoutWww));
  const isOwn = (url: URL): boolean => hosts.has(withoutWww(url));
  const parse = (address: string, base: string): URL | null =>
    URL.parse(address, URL.parse(base) ?? site.addresses[0]);
  const uploads = new Map<string, string>();
  for (const { url } of site.attachments.values()) {
    const parsed = URL.parse(url);
    if (parsed) uploads.set(uploadKey(parsed), url);
  }

  return {
    isOwn,
    link(href, base) {
      const url = parse(/^www\./.test(href) ? completeAddress(href) : href, base);
      if (url && /^(mailto|tel):$/.test(url.protocol)) return { href: url.href };
      if (!url || !/^https?:$/.test(url.protocol))
        return { problem: "A link that was no web address is now plain text." };
      if (!isOwn(url)) return { href: url.href };
      const key = addressKey(url);
      const bare = key.replace(/\?(?!p=).*/, "");
      const path =
        links.get(key) ?? links.get(bare) ?? (!key.includes("?") && evidentUse(key) && url.pathname);
      if (path) return { href: path };
      return {
        href: url.href,
        problem: `It links to ${url.pathname.slice(0, 200)} on the old site, which was not imported.`,
      };
    },
    image(src, base, attachmentId = "") {
      const shown = src ? parse(src, base) : null;
      if (!shown || !/^https?:$/.test(shown.protocol) || shown.href.length > limits.url)
        return { problem: "An image with no web address of its own was left out." };
      // By its number only if that is the same file: a post pasted from another site brings that site's numbers.
      const numbered = site.attachments.get(attachmentId)?.url;
      const isSame = numbered && uploadKey(shown).endsWith(uploadKey(URL.parse(numbered) ?? shown));
      const original =
        URL.parse((isSame && numbered) || uploads.get(uploadKey(shown)) || shown.href) ?? shown;
      const url = secured(original, settings).href.replace(
        /[()|\\]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      );
      const problem = targetProblem(settings, url);
      return problem ? { problem: `An image from ${shown.host} was left out. Its ${problem}.` } : { url };
    },
  };
}
