import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { call, succeeding } from "../client.ts";
import type { Demands } from "../counting-worker.ts";
import { wrappedConfig } from "../filled-site.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";
import { wordpressExport } from "./wordpress-export.ts";

const posts = 2000;
const pages = 100;

/** One request, to a Worker that has just started. No cron runs, so no image is fetched. */
export async function measureImport(): Promise<void> {
  const site = await scratchSite();
  await prepareSite(site);
  const config = await wrappedConfig(site, "counting");
  const body = wordpressExport({ posts, pages, site: site.url });
  console.log(
    `A WordPress export of ${posts} posts and ${pages} pages, ${(body.length / 2 ** 20).toFixed(0)} MB`,
  );

  const first = await serve(site, config, { background: true });
  const owner = { fullName: "Sample Owner", email: "owner@example.com", password: randomUUID() };
  const setup = call(site, "/api/auth/setup", {}, { ...owner, token: site.settings.SETUP_TOKEN });
  const headers = { Cookie: (await succeeding(setup)).cookie ?? "", "Content-Type": "application/xml" };
  await stopServer(first);

  for (const [name, expected] of [
    ["First import", posts + pages],
    ["Second import", 0],
  ] as const) {
    const peak = await peakInNewWorker(site, config, async () => {
      const started = performance.now();
      const answer = await (
        await fetch(`${site.url}/api/admin/content/import`, { method: "POST", headers, body })
      ).text();
      const seconds = (performance.now() - started) / 1000;
      if (JSON.parse(answer).added !== expected)
        throw new Error(`${name} was answered with ${answer.slice(0, 300)}`);
      const demands: Demands = JSON.parse((await call(site, "/d1-demands")).text);
      report(`${name}: seconds`, seconds);
      report(`${name}: statements`, demands.statements, { max: 1000 });
      report(`${name}: most bound values`, demands.mostValues, { max: 100 });
      report(`${name}: longest SQL, kB`, demands.longestSql / 1000, { max: 100 });
      report(`${name}: largest value, MB`, demands.largestValue / 1e6, { max: 2 });
      // The inspector answers only while the isolate is idle.
      await sleep(500);
    });
    report(`${name}: peak MB`, peak, { max: 100 });
  }
}
