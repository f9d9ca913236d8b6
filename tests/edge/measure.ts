// Runs in workerd for scripts/bench/edge.ts, which judges what this leaves in the test's metadata.
import { env } from "cloudflare:workers";
import { inject, test, vi } from "vitest";
import { sampleRows } from "../../scripts/bench/sample-rows.ts";
import { busyTeam } from "../support/consultants.ts";
import { fillSite } from "../support/right-requests.ts";
import { account, cron, deliverAll, lostMessages, rows, seed, visitor } from "../support/site.ts";
import { meter } from "./meter.ts";
import { recordsOf } from "./records.ts";
import { requestFor } from "./requests.ts";

let pages = 0;

async function request(owner, name, { binding, tripsSoFar }) {
  const { method, path, body, headers, cookies, settings, origin, status } = await requestFor(owner, name);
  // The page cache is keyed by the site's address, so a new one is sure to miss it.
  const site = path.startsWith("/api/") || origin ? {} : { SITE_URL: `https://site-${++pages}.test` };
  let trips = 0;
  const answer = await visitor({
    ...{ cookies, origin: origin ?? site.SITE_URL },
    settings: { ...lostMessages, ...site, ...settings, DB: binding },
    onAnswer() {
      trips = tripsSoFar();
    },
  }).send(method, path, body, headers);
  if (status ? answer.status !== status : answer.status >= 400)
    throw new Error(`It answered ${answer.status}: ${answer.text.slice(0, 200)}`);
  return trips;
}

async function idleCron({ binding, tripsSoFar }) {
  // The first run does whatever is due.
  await cron(lostMessages);
  await cron({ ...lostMessages, DB: binding });
  return tripsSoFar();
}

async function measure(owner, name) {
  const counted = meter(env.DB);
  const team = name.endsWith("with 20 consultants") ? await busyTeam() : [];
  try {
    if (name.endsWith("during a send")) {
      const { after, post } = recordsOf(owner);
      await post(`/admin/newsletter/issues/${await after.issues()}/send`);
    }
    if (name.endsWith("on the hour")) vi.setSystemTime(new Date().setUTCMinutes(0));
    const trips = await (name.startsWith("cron") ? idleCron(counted) : request(owner, name, counted));
    return { trips, statements: counted.calls };
  } catch (error) {
    return { failure: error.message };
  } finally {
    vi.useRealTimers();
    // What one request leaves behind must not become the work of the next.
    await rows("delete from outbox where status in ('waiting', 'failed')");
    for (const { id } of team) await rows("delete from users where id = ?", id);
    for (const table of ["webhooks", "throttles", "outside_calendars"]) await rows(`delete from ${table}`);
  }
}

test("every route is measured at each size", { timeout: 1_800_000 }, async ({ task }) => {
  const { names, sizes } = inject("edge");
  await seed();
  const owner = await account("owner");
  await fillSite(owner);
  await deliverAll();
  // As on any site that is a few minutes old, the sample whitepapers have their PDFs.
  for (let minute = 0; minute < 3; minute++) await cron(lostMessages);
  task.meta.measured = Object.fromEntries(names.map((name) => [name, []]));
  for (const [at, size] of sizes.entries()) {
    for (const insert of sampleRows(size, sizes[at - 1])) await rows(insert);
    for (const name of names) task.meta.measured[name].push(await measure(owner, name));
  }
});
