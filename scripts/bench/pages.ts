// Mobile Lighthouse on each page, beside the same HTML with its scripts removed.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "chrome-launcher";
import lighthouse, { type Result } from "lighthouse";
import { ensureBuilt } from "../build/ensure-built.ts";
import { writeFile } from "../build/static-pages.ts";
import { ensureChromium, quietFlags } from "../lib/chromium.ts";
import { prepareSite, scratchSite, serve, stopServer } from "../local/serve.ts";
import { median, report, reportMachine } from "./report.ts";

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "5" } },
  allowPositionals: true,
});
const pages =
  positionals.length > 0
    ? positionals
    : ["/", "/penetration-testing", "/consultation", "/blog/cybersecurity-audit-guide"];

const site = await scratchSite();
const baselineOf = (index: number): string => `/baseline-${index}`;

/** The baselines are added to a copy of the assets, so that one server serves both in the same way. */
async function serveWithBaselines() {
  const assetsDir = join(site.stateDir, "assets");
  cpSync((await ensureBuilt(site.url)).assetsDir, assetsDir, { recursive: true });
  const first = await serve(site, await prepareSite(site), { background: true });
  for (const [index, path] of pages.entries()) {
    const html = await (await fetch(site.url + path)).text();
    writeFile(join(assetsDir, `${baselineOf(index)}.html`), html.replace(/<script\b.*?<\/script>/gs, ""));
  }
  await stopServer(first);
  return serve(site, await prepareSite(site, { assetsDir }), { background: true });
}

const server = await serveWithBaselines();
const chrome = await launch({
  chromePath: await ensureChromium(),
  chromeFlags: ["--headless", ...quietFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
});

/** Now and then Chromium fails to record a trace at all. Such a run has no figures, and is repeated. */
async function audit(path: string, tries = 3): Promise<Result> {
  const result = (await lighthouse(site.url + path, { port: chrome.port }))?.lhr;
  if (result && !result.runtimeError) return result;
  if (tries === 1) throw new Error(`Lighthouse failed on ${path}: ${result?.runtimeError?.message}`);
  return audit(path, tries - 1);
}

async function measure(path: string) {
  const { audits, categories, environment } = await audit(path);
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
    lcp: metric("largest-contentful-paint"),
    cls: metric("cumulative-layout-shift"),
    tbt: metric("total-blocking-time"),
    script: kB("script"),
    total: kB("total"),
    cpuIndex: environment.benchmarkIndex,
  };
}
type Run = Awaited<ReturnType<typeof measure>>;

try {
  reportMachine();
  for (const [index, path] of pages.entries()) {
    const runs: { page: Run; baseline: Run }[] = [];
    while (runs.length < Number(values.runs))
      runs.push({ page: await measure(path), baseline: await measure(baselineOf(index)) });
    const of = (key: keyof Run, which: "page" | "baseline" = "page"): number =>
      median(runs.map((run) => run[which][key]));
    const landing = path === "/";

    console.log(`\n${path}, median of ${runs.length}`);
    report("Lighthouse's index of this processor", of("cpuIndex"));
    report("Performance", of("performance"), { min: 98 });
    report("Accessibility", of("accessibility"), { min: 100 });
    report("Best practices", of("bestPractices"), { min: 100 });
    report("SEO", of("seo"), { min: 100 });
    const lcps = `${Math.round(of("lcp"))} ms against ${Math.round(of("lcp", "baseline"))} ms`;
    report("LCP, as a ratio to the baseline's", of("lcp") / of("lcp", "baseline"), { max: 1.15 }, lcps);
    report("CLS", of("cls"), { max: 0.01 });
    report("TBT, ms", of("tbt"), { max: 100 });
    report("Script, kB with headers", of("script"), landing ? { max: 135 } : undefined);
    report("All, kB with headers", of("total"), landing ? { max: 220 } : undefined);
  }
} finally {
  await chrome.kill();
  await stopServer(server);
}
