// Mobile Lighthouse on each page, in turn with the same page of an earlier release.
import { parseArgs } from "node:util";
import { launch } from "chrome-launcher";
import lighthouse, { type Result } from "lighthouse";
import { ensureChromium, quietFlags } from "../lib/chromium.ts";
import { prepareSite, scratchSite, serve, stopServer } from "../local/serve.ts";
import { asOwner } from "./client.ts";
import { wrappedConfig } from "./filled-site.ts";
import { startRelease } from "./release-site.ts";
import { median, report, reportMachine } from "./report.ts";

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "5" }, release: { type: "string", default: "750953f" } },
  allowPositionals: true,
});
const pages =
  positionals.length > 0
    ? positionals
    : ["/", "/penetration-testing", "/consultation", "/blog/cybersecurity-audit-guide"];

const release = await startRelease(values.release);
const [site, far] = [await scratchSite(), await scratchSite()];
await prepareSite(far);
const servers = [
  await serve(site, await prepareSite(site), { background: true }),
  await serve(far, await wrappedConfig(far, "distant"), { background: true }),
];

// A page that follows its file never asks D1, so the distant site's are saved first, as a firm's would be.
const owner = await asOwner(far);
for (const id of ["home", "penetration-testing"]) {
  const page = JSON.parse(await owner(`/api/admin/pages/${id}`));
  await owner(
    `/api/admin/pages/${id}`,
    { ...page, description: "In a firm's own words.", status: "published" },
    "PUT",
  );
}

const chrome = await launch({
  chromePath: await ensureChromium(),
  chromeFlags: ["--headless", ...quietFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
});

/** Now and then Chromium fails to record a trace at all. Such a run has no figures, and is repeated. */
async function audit(url: string, cpuSlowdownMultiplier: number, tries = 3): Promise<Result> {
  const result = (await lighthouse(url, { port: chrome.port, throttling: { cpuSlowdownMultiplier } }))?.lhr;
  if (result && !result.runtimeError) return result;
  if (tries === 1) throw new Error(`Lighthouse failed on ${url}: ${result?.runtimeError?.message}`);
  return audit(url, cpuSlowdownMultiplier, tries - 1);
}

async function measure(url: string, slowdown: number) {
  const { audits, categories, environment } = await audit(url, slowdown);
  const score = (name: string): number => Math.round((categories[name]?.score ?? Number.NaN) * 100);
  const metric = (name: string): number => audits[name]?.numericValue ?? Number.NaN;
  const summary = audits["resource-summary"]?.details as unknown as {
    items: { resourceType: string; transferSize: number }[];
  };
  const kB = (type: string): number =>
    (summary.items.find((item) => item.resourceType === type)?.transferSize ?? Number.NaN) / 1000;
  return {
    performance: score("performance"),
    accessibility: score("accessibility"),
    bestPractices: score("best-practices"),
    seo: score("seo"),
    firstByte: metric("server-response-time"),
    lcp: metric("largest-contentful-paint"),
    cls: metric("cumulative-layout-shift"),
    tbt: metric("total-blocking-time"),
    script: kB("script"),
    total: kB("total"),
    cpuIndex: environment.benchmarkIndex,
  };
}
type Run = Awaited<ReturnType<typeof measure>>;

/** Lighthouse's own fourfold, or more, until the release blocks for long enough that a ratio means something. */
async function slowdownFor(path: string): Promise<number> {
  for (const slowdown of [4, 6, 8, 12, 16]) {
    const tries = [await measure(release.url + path, slowdown), await measure(release.url + path, slowdown)];
    if (tries.every(({ tbt }) => tbt > 100)) return slowdown;
  }
  return 24;
}

try {
  reportMachine();
  for (const path of pages) {
    const slowdown = await slowdownFor(path);
    const runs: Record<"now" | "before" | "far", Run>[] = [];
    while (runs.length < Number(values.runs))
      runs.push({
        now: await measure(site.url + path, slowdown),
        before: await measure(release.url + path, slowdown),
        far: await measure(far.url + path, slowdown),
      });
    const of = (key: keyof Run, which: "now" | "before" | "far" = "now"): number =>
      median(runs.map((run) => run[which][key]));
    const ratio = (key: keyof Run, which: "now" | "far", max?: number): void =>
      report(
        `${key.toUpperCase()}, as a ratio to the release's`,
        of(key, which) / of(key, "before"),
        max === undefined ? undefined : { max },
        `${Math.round(of(key, which))} ms against ${Math.round(of(key, "before"))} ms`,
      );
    const landing = path === "/";

    console.log(`\n${path}, median of ${runs.length}, with the processor slowed ${slowdown} times`);
    report("Lighthouse's index of this processor", of("cpuIndex"));
    report("Performance", of("performance"), undefined, `the release: ${of("performance", "before")}`);
    report("Accessibility", of("accessibility"), { min: 100 });
    report("Best practices", of("bestPractices"), { min: 100 });
    report("SEO", of("seo"), { min: 100 });
    ratio("lcp", "now", 1);
    ratio("tbt", "now", 0.5);
    report("CLS", of("cls"), { max: 0 });
    report("Script, kB with headers", of("script"), landing ? { max: 120 } : undefined);
    report("All, kB with headers", of("total"), landing ? { max: 190 } : undefined);
    console.log("  With an empty cache, and 100 ms on each call to D1 or R2");
    report("First byte, ms", of("firstByte", "far"), undefined, `cached: ${Math.round(of("firstByte"))}`);
    ratio("lcp", "far");
    ratio("tbt", "far");
    report("CLS", of("cls", "far"), { max: 0 });
  }
} finally {
  await chrome.kill();
  release.stop();
  await Promise.all(servers.map(stopServer));
}
