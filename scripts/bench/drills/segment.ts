// A newsletter goes to a segment of 100,000 while the server is killed. Each must get it once, and no one else at all.

import { setTimeout as sleep } from "node:timers/promises";
import { fireCron } from "../../local/attend.ts";
import { withLocalBindings } from "../../local/prepare.ts";
import { prepareSite, scratchSite } from "../../local/serve.ts";
import { asOwner } from "../client.ts";
import { report } from "../report.ts";
import { mailStandIn } from "../stand-ins.ts";
import { startTarget } from "./kills.ts";

const [inSegment, others, steps] = [100_000, 20_000, 100];

const { standIns, provider, settings } = await mailStandIn();
const site = await scratchSite({ ...settings, MAIL_RATE: "100" });
await prepareSite(site);
await withLocalBindings(site, async ({ DB }) => {
  // Of the others, half subscribe but lack the tag, and half have it but do not subscribe.
  await DB.prepare(`with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${inSegment + others})
    insert into contacts (id, created_at, email, search_key, subscribed_at)
    select printf('00000000-0000-7000-8000-%012x', i), 1, iif(i < ${inSegment}, 'in-', 'out-') || i || '@sample.example', '', iif(i < ${inSegment} or i % 2, 1, null) from n`).run();
  await DB.prepare(
    "insert into contact_tags select id, 'aimed' from contacts where email like 'in-%' or subscribed_at is null",
  ).run();
});
const { deadline, underKills, stop } = await startTarget(site);
const read = await asOwner(site);
const cron = setInterval(() => fireCron(site), 60_000);

const add = async (path: string, body: object): Promise<string> =>
  JSON.parse(await read(`/api/admin${path}`, body)).id;
const segmentId = await add("/segments", { name: "Aimed", conditions: [{ field: "tag", value: "aimed" }] });
const issue = `/newsletter/issues/${await add("/newsletter/issues", { subject: "News", content: "A short issue.", segmentId })}`;
await add(`${issue}/send`, {});

const { accepted } = provider.state;
await underKills("Thousands of copies", steps, async (n) => accepted.length >= ((n + 1) * inSegment) / steps);
while (JSON.parse(await read(`/api/admin${issue}`)).state === "sending" && Date.now() < deadline)
  await sleep(2000);

const copies = [...Map.groupBy(accepted, ({ to }) => to[0] ?? "")];
report(
  "People in the segment who got it once",
  copies.filter(([to, mails]) => to.startsWith("in-") && mails.length === 1).length,
  { min: inSegment },
);
report("People outside it who got it", copies.filter(([to]) => to.startsWith("out-")).length, { max: 0 });

clearInterval(cron);
await stop();
standIns.close();
