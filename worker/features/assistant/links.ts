import { contactAddresses } from "#contracts/contact-links.ts";
import { paths } from "#contracts/paths.ts";
import { isPublicPage } from "#worker/features/search/index.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";

const link = /!?\[((?:\\.|[^[\]\\\n])*)\]\(\s*<?((?:[^\s()<>]|\([^\s()]*\))*)>?(?:\s[^()\n]*)?\)/g;

/** The end of a text, if more of it could turn that into a link. */
export const unfinishedLink = /!$|!?\[[^[\]\n]*(\](\([^()\n]*(\([^()\n]*(\)[^()\n]*)?)?)?)?$/;

// Each that is not known already takes a query.
const mostLookUps = 10;

/** Answers a function that reduces to its words each link that is not to a page of this site. */
export function linkChecker(
  { publicDb, settings }: Runtime,
  known: string[],
): (markdown: string) => Promise<string> {
  const checked = new Map(
    [...known, ...contactAddresses(firm()), paths.dashboard].map((path) => [path, true]),
  );
  const most = checked.size + mostLookUps;
  const pathOf = (address: string): string => address.replace(`${settings.SITE_URL}/`, "/");
  const pageOf = (address: string): string => pathOf(address).replace(/(?<=.)\/?([?#].*)?$/, "");

  return async (markdown) => {
    for (const page of [...markdown.matchAll(link)].map(([, , address = ""]) => pageOf(address)))
      if (!checked.has(page) && checked.size < most) checked.set(page, await isPublicPage(publicDb, page));
    return markdown.replace(link, (_, words: string, address: string) =>
      checked.get(pageOf(address)) ? `[${words}](${pathOf(address)})` : words,
    );
  };
}
