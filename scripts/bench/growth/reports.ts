import { dayIn, daysAfter } from "../../../contracts/days.ts";
import { withLocalBindings } from "../../local/prepare.ts";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { fillVisits } from "../../seed/sample-visits.ts";
import { asOwner } from "../client.ts";
import { inPairs, report } from "../report.ts";
import { sampleRows } from "../sample-rows.ts";

async function siteWith(visitsInADay: number) {
  const site = await scratchSite();
  const config = await prepareSite(site);
  await withLocalBindings(site, async ({ DB }) => {
    for (const insert of sampleRows(400)) await DB.prepare(insert).run();
    await fillVisits(DB, 730, visitsInADay);
  });
  const server = await serve(site, config, { background: true });
  return { server, read: await asOwner(site) };
}

export async function measureReports(): Promise<void> {
  console.log(
    "A year's report beside the year before: time at 10,000 visits a day over time at 100, with the same 400 leads",
  );
  const [quiet, busy] = [await siteWith(100), await siteWith(10_000)];
  const reports = [
    "trend?",
    ...["campaign", "source", "landing", "service", "publication"].map((by) => `funnel?by=${by}&`),
    ...["page", "referrer", "country"].map((by) => `traffic?by=${by}&`),
  ];
  for (const name of reports) {
    const timed =
      ({ read }: typeof quiet) =>
      async (): Promise<number> => {
        const started = performance.now();
        for (let n = 0; n < 5; n++)
          await read(`/api/admin/reports/${name}from=${daysAfter(dayIn("UTC"), -364)}`);
        return (performance.now() - started) / 5;
      };
    const { ratio, subject, baseline } = await inPairs(timed(busy), timed(quiet));
    report(name.slice(0, -1), ratio, { max: 2 }, `${subject.toFixed(0)} ms against ${baseline.toFixed(0)}`);
  }
  await Promise.all([quiet, busy].map(({ server }) => stopServer(server)));
}
