import { setTimeout as sleep } from "node:timers/promises";
import { paths } from "../../contracts/paths.ts";
import { stop } from "../lib/run.ts";
import type { LocalSite } from "./settings.ts";

const get = (site: LocalSite, path: string): Promise<Response | undefined> =>
  fetch(`http://127.0.0.1:${site.port}${path}`, { signal: AbortSignal.timeout(50_000) }).catch(
    () => undefined,
  );

export async function waitUntilServing(site: LocalSite, isAlive = (): boolean => true): Promise<void> {
  for (const deadline = Date.now() + 120_000; isAlive() && Date.now() < deadline; await sleep(200)) {
    const response = await get(site, "/api/health");
    if (response?.ok) return;
    const body = await response?.text();
    if (body?.includes('"misconfigured"')) stop(JSON.parse(body).error.message);
  }
  stop("The site did not start.");
}

export async function fireCron(site: LocalSite): Promise<void> {
  await (await get(site, "/cdn-cgi/local/scheduled"))?.text().catch(() => undefined);
}

/** Prints the addresses, and stands in for Cloudflare's cron. */
export async function attend(site: LocalSite): Promise<void> {
  const setup = (await (await get(site, "/api/auth/setup"))?.json()) as { done: boolean } | undefined;
  const { MAIL_PROVIDER, SETUP_TOKEN } = site.settings;
  console.log(`
  Site         ${site.url}
  Mailbox      ${MAIL_PROVIDER === "local" ? site.url + paths.mailbox : `none: mail goes to ${MAIL_PROVIDER}`}
  First owner  ${setup?.done ? `already set up: sign in at ${site.url}${paths.admin}` : site.url + paths.setup(SETUP_TOKEN)}
`);

  setInterval(() => fireCron(site), 60_000);
  await fireCron(site);
}
