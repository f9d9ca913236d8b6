import { useQuery } from "@tanstack/react-query";
import { api, read } from "#web/lib/api.ts";
import { useChoices } from "#web/lib/site-choices.ts";

/** Those that have lately brought a visit. */
export function useCampaignNames(): string[] {
  const { data } = useQuery({
    queryKey: ["campaign names"],
    queryFn: () => read(api.admin.reports.traffic.$get({ query: { by: "campaign" } })),
  });
  return data?.rows.flatMap(({ id, name }) => (id && id === name ? id : [])) ?? [];
}

async function pathsInSitemap(): Promise<string[]> {
  const response = await fetch("/sitemap.xml");
  if (!response.ok) throw new Error("The sitemap did not load");
  const sitemap = new DOMParser().parseFromString(await response.text(), "text/xml");
  return [...sitemap.querySelectorAll("url > loc")].map((address) => new URL(address.textContent).pathname);
}

/** Each public page's title, if it has one here, by its path. The site's own pages include those that search engines are not told of. */
export function usePublicPages(): Map<string, string> | undefined {
  const { pages } = useChoices();
  const { data } = useQuery({ queryKey: ["sitemap"], queryFn: pathsInSitemap });
  if (!data || pages.length === 0) return undefined;
  return new Map([
    ...data.map((path) => [path, ""] as const),
    ...pages.map(({ path, title }) => [path, title] as const),
  ]);
}
