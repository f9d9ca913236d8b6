// Fetches the deployed site as a visitor would.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Build } from "../build/ensure-built.ts";
import type { Findings } from "./findings.ts";
import type { Hostnames } from "./hostnames.ts";
import { rewrites } from "./zone-checks.ts";

interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

const pauseMs = 3000;

async function get(url: string): Promise<Answer | undefined> {
  try {
    // The zone adds its scripts only for a client that asks for a page.
    const headers = { Accept: "text/html,*/*" };
    const response = await fetch(url, { headers, redirect: "manual", signal: AbortSignal.timeout(15_000) });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return undefined;
  }
}

function describe(url: string, answer: Answer | undefined): string {
  if (!answer) return `${url} did not answer.`;
  const location = answer.headers.get("Location");
  const reason = /"message":"(.*?)"[,}]/.exec(answer.text)?.[1];
  return `${url} answered ${answer.status}${location ? `, to ${location}` : ""}${reason ? `: ${reason}` : "."}`;
}

async function checkAnswers(
  siteUrl: string,
  twin: string | undefined,
  home: Answer,
  findings: Findings,
): Promise<void> {
  findings.spoils.push(...rewrites.flatMap(({ mark, advice }) => (home.text.includes(mark) ? advice : [])));
  if (!home.headers.has("Content-Security-Policy"))
    findings.spoils.push(
      "The home page arrived without its content security policy. Look for a rule in the zone that changes headers.",
    );

  for (const url of [`${siteUrl}/api/health`, `${siteUrl}/blog`]) {
    const answer = await get(url);
    if (answer?.status !== 200) findings.stops.push(describe(url, answer));
  }
  for (const url of [siteUrl.replace("https:", "http:"), ...(twin ? [`https://${twin}`] : [])]) {
    const answer = await get(`${url}/`);
    if (answer?.headers.get("Location") === `${siteUrl}/`) continue;
    (answer ? findings.spoils : findings.unchecked).push(
      `${describe(url, answer)} It should redirect to ${siteUrl}.`,
    );
  }
}

/** The firewall or Access has answered in the site's place. */
const isGuarded = ({ headers }: Answer): boolean =>
  headers.has("cf-mitigated") || Boolean(headers.get("Location")?.includes(".cloudflareaccess.com/"));

const guarded = "The live site: Cloudflare asked this script to prove who it is. Open the site in a browser.";

/** Whatever release is there now. A fault in it is no reason to refuse the deploy that may mend it. */
export async function checkRunningSite(
  siteUrl: string,
  { attached, twin }: Hostnames,
  findings: Findings,
): Promise<void> {
  if (!attached.includes(new URL(siteUrl).hostname)) return;
  const home = await get(`${siteUrl}/`);
  if (home && isGuarded(home)) return void findings.unchecked.push(guarded);
  if (home?.status !== 200) return void findings.spoils.push(describe(siteUrl, home));
  await checkAnswers(
    siteUrl,
    attached.find((name) => name === twin),
    home,
    { ...findings, stops: findings.spoils },
  );
  const outbox = await get(`${siteUrl}/api/health/outbox`);
  if (outbox?.status !== 200) findings.spoils.push(describe(`${siteUrl}/api/health/outbox`, outbox));
}

/** The site's own are its built files, and data. */
export const hasAddedScript = (html: string): boolean =>
  /<script(?![^>]*(?: src="\/assets\/| type="application\/(?:ld\+)?json"))/.test(html);

interface Upload {
  build: Build;
  hostnames: Hostnames;
  waitSeconds: number;
}

/** Answers whether the new release was seen. */
export async function checkUploadedSite(
  siteUrl: string,
  { build, hostnames, waitSeconds }: Upload,
  findings: Findings,
): Promise<boolean> {
  // Their names are digests of their contents, and no rewriting touches them.
  const isNew = (answer?: Answer): boolean =>
    answer?.status === 200 &&
    (answer.text
      .match(/(?<=")\/assets\/[\w.-]+(?=")/g)
      ?.every((file) => existsSync(join(build.assetsDir, file))) ??
      false);

  const deadline = Date.now() + waitSeconds * 1000;
  let home = await get(`${siteUrl}/`);
  while (!isNew(home) && !(home && isGuarded(home)) && Date.now() + pauseMs < deadline) {
    await sleep(pauseMs);
    home = await get(`${siteUrl}/`);
  }

  if (home && isNew(home)) {
    if (hasAddedScript(home.text) && !rewrites.some(({ mark }) => home.text.includes(mark)))
      findings.spoils.push(
        "The home page arrived with a script that is not the site's. Look for a feature of the zone that rewrites HTML.",
      );
    await checkAnswers(siteUrl, hostnames.twin, home, findings);
    return true;
  }
  const seen =
    home?.status === 200 ? `${siteUrl} shows a page that is not this release's.` : describe(siteUrl, home);
  if (home && isGuarded(home)) findings.unchecked.push(guarded);
  else if (hostnames.attached.includes(new URL(siteUrl).hostname)) findings.stops.push(seen);
  else
    findings.unchecked.push(
      `${seen} A new name's DNS and certificate can take some minutes. Then run \`npm run deploy -- --check\`.`,
    );
  return false;
}
