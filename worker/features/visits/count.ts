import type { Context } from "hono";
import { tryDecodeURI } from "hono/utils/url";
import { isbot } from "isbot";
import { isFixedAddress } from "#contracts/addresses.ts";
import { referringHost, sourceOf } from "#contracts/campaign.ts";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { publicationTypes } from "#contracts/publication-kinds.ts";
import type { Visit } from "#contracts/visits.ts";
import { usesOf } from "#worker/features/redirects/index.ts";
import { livePageAt } from "#worker/features/site/index.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { networkOf } from "#worker/platform/http/guards.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import type { Dimension } from "./tables.ts";
import { addOne } from "./totals.ts";

export async function isCounted(c: Context<PublicEnv>): Promise<boolean> {
  const agent = c.req.header("User-Agent");
  if (!firm().countVisits || c.req.header("Sec-GPC") === "1" || !agent || isbot(agent.slice(0, 500)))
    return false;
  // A key of its own, so that counting takes nothing from anyone's searches.
  if (!(await c.env.SEARCH_LIMIT.limit({ key: `visit from ${networkOf(c)}` })).success) return false;
  return ((await c.var.findUser())?.role ?? "member") === "member";
}

const fixedPages = [
  ...[paths.resources, paths.securityTools, paths.assistant, paths.consultation(), paths.emergency.page()],
  ...[paths.webinars, ...publicationTypes.map((type) => paths.shelf(type))],
];
const noSuchPage = "(no such page)";

/** Nothing for a screen. Only a real page is counted by its name, since a made-up one could hold anything. */
async function pageAt(runtime: Runtime, typed: string): Promise<string | undefined> {
  const { pathname: path } = new URL(`https://site.invalid${typed.slice(0, limits.url)}`);
  const own = fixedPages.includes(path) ? path : livePageAt(path)?.path;
  if (own) return own;
  if (isFixedAddress(path)) return undefined;
  return (await usesOf(runtime, [tryDecodeURI(path)])).size > 0 ? path : noSuchPage;
}

async function deviceOf(agent = ""): Promise<string> {
  const { default: Bowser } = await import("bowser");
  const { type = "" } = Bowser.parse(agent.slice(0, 400)).platform;
  return { mobile: "Phone", tablet: "Tablet", desktop: "Computer" }[type] ?? "Other";
}

export async function countVisit(runtime: Runtime, request: Request, visit: Visit): Promise<void> {
  const { db } = runtime;
  const page = await pageAt(runtime, visit.path);
  if (!page) return;
  const view = [addOne(db, "total", "views"), addOne(db, "page", page)] as const;
  if (visit.internal) return void (await db.batch(view));
  const names = {
    total: "visits",
    landing: page,
    referrer: referringHost(visit.referrer) ?? "",
    source: sourceOf(visit),
    campaign: visit.utmCampaign ?? "",
    country: (request as { cf?: { country?: string } }).cf?.country ?? "",
    device: await deviceOf(request.headers.get("User-Agent") ?? undefined),
  };
  await db.batch([...view, ...Object.entries(names).map(([to, name]) => addOne(db, to as Dimension, name))]);
}
