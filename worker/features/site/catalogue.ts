// The site as it stands: what staff have saved, laid over the defaults.
import { defaultPages } from "#content/pages/index.ts";
import { defaultProof } from "#content/proof.ts";
import { groupTitles } from "#content/services/index.ts";
import { isProductAddress } from "#contracts/addresses.ts";
import { fillText } from "#contracts/page-tokens.ts";
import type { ServiceFields } from "#contracts/pages.ts";
import { paths } from "#contracts/paths.ts";
import type { Byline, StoredProof } from "#contracts/proof.ts";
import {
  type FormerName,
  type PageSummary,
  type SavedPage,
  type SavedSite,
  type ServiceLink,
  serviceTitleIn,
} from "#contracts/site.ts";
import { firm, savedSite } from "#worker/platform/site.ts";
import { summarise } from "./summary.ts";

export interface LivePage extends PageSummary, Pick<SavedPage, "id" | "publishedAt" | "formerSlugs"> {
  path: string;
  /** Its blocks are in D1, and not in `content/`. */
  edited: boolean;
}

export type Service = ServiceLink & ServiceFields & { id: string; summary: string; formerSlugs: string[] };

interface Catalogue {
  pages: LivePage[];
  services: Service[];
  formerServices: Record<string, FormerName[]>;
  proof: StoredProof[];
}

const untouched = { live: true, summary: null, publishedAt: null, formerSlugs: [], formerNames: [] };

function livePage({ id, live, summary, publishedAt, formerSlugs }: SavedPage): LivePage[] {
  const standard = defaultPages().get(id);
  const shown = summary ?? (standard && summarise(standard));
  if (!live || !shown) return [];
  const fill = (text: string): string => fillText(text, { firm: firm(), publishedAt });
  const words = {
    title: fill(shown.title),
    headline: fill(shown.headline),
    description: fill(shown.description),
  };
  return [
    {
      ...shown,
      ...words,
      id,
      publishedAt,
      formerSlugs,
      path: paths.page(shown.slug),
      edited: summary !== null,
    },
  ];
}

function servicesAmong(pages: LivePage[]): Service[] {
  const services = pages.flatMap(({ id, service, slug, formerSlugs, path, title, description }) =>
    service
      ? [{ ...service, id, slug: formerSlugs[0] ?? slug, formerSlugs, path, title, summary: description }]
      : [],
  );
  const groups = [...new Set([...Object.values(groupTitles), ...services.map(({ group }) => group)])];
  return services.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group) || a.order - b.order);
}

export const proofFrom = (saved: SavedSite["proof"]): StoredProof[] =>
  Object.values({ ...defaultProof, ...saved })
    .filter((record) => record !== null)
    .sort((a, b) => a.order - b.order);

function build(saved: SavedSite): Catalogue {
  const byId = new Map<string, SavedPage>([...defaultPages().keys()].map((id) => [id, { id, ...untouched }]));
  for (const page of saved.pages ?? []) byId.set(page.id, page);
  const pages = [...byId.values()].flatMap(livePage);
  const renamed = [...byId.values()].filter(({ formerNames }) => formerNames.length > 0);
  // A removed service's slug can be taken by a new one, and the leads of both then share it.
  const bySlug = Map.groupBy(
    renamed,
    ({ id, formerSlugs, summary }) => formerSlugs[0] ?? summary?.slug ?? id,
  );
  const formerServices = Object.fromEntries(
    [...bySlug].map(([slug, pages]) => [
      slug,
      pages.flatMap(({ formerNames }) => formerNames).sort((a, b) => a.until.localeCompare(b.until)),
    ]),
  );
  return { pages, services: servicesAmong(pages), formerServices, proof: proofFrom(saved.proof) };
}

const built = new WeakMap<SavedSite, Catalogue>();

export function catalogue(): Catalogue {
  const saved = savedSite();
  const made = built.get(saved) ?? build(saved);
  built.set(saved, made);
  return made;
}

/** By its present address, or else by one that it has had. */
export function livePageAt(path: string): LivePage | undefined {
  const { pages } = catalogue();
  return (
    pages.find((page) => page.path === path) ??
    pages.find(({ formerSlugs }) => formerSlugs.some((slug) => paths.page(slug) === path))
  );
}

/** False for a link to where one of the site's pages would be, while none is public there. */
export function leadsSomewhere(href: string): boolean {
  const [path] = /^\/[^/?#.]+(?=\/?([?#]|$))/.exec(href) ?? [];
  if (!path || isProductAddress(path)) return true;
  return livePageAt(new URL(path.toLowerCase(), "https://site.invalid").pathname) !== undefined;
}

export function findService(slug: string | null | undefined): Service | undefined {
  if (!slug) return undefined;
  const { services } = catalogue();
  return (
    services.find((service) => service.slug === slug) ??
    services.find(({ path }) => path === paths.page(slug))
  );
}

export const serviceTitle = (slug: string, at?: Date): string => serviceTitleIn(catalogue(), slug, at);

/** The profile that an author's or a presenter's name stands for. */
export function bylineOf(name: string | null): Byline | null {
  const profiles = catalogue().proof.filter((record) => record.kind === "profile");
  const isIt = (other: string): boolean => other.toLowerCase() === name?.toLowerCase();
  const profile =
    profiles.find((each) => isIt(each.name)) ?? profiles.find(({ formerNames }) => formerNames.some(isIt));
  if (!profile) return null;
  const { role, bio, image, url, certifications } = profile;
  const photo = (image && savedSite().pictures?.[image]) || null;
  return {
    name: profile.name,
    role,
    bio,
    url,
    photo,
    certifications: certifications.map(({ name }) => name),
  };
}
