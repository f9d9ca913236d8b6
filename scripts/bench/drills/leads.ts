// Leads arrive while the server is killed and the mail provider fails. Nothing may be lost or doubled.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { List } from "../../../contracts/lists.ts";
import { fireCron } from "../../local/attend.ts";
import { scratchSite } from "../../local/serve.ts";
import { asOwner, submit, unsentMail, visitorAddress } from "../client.ts";
import { report } from "../report.ts";
import { leadsInDigests, mailStandIn, team } from "../stand-ins.ts";
import { startTarget } from "./kills.ts";

const [submissions, failureRate] = [2000, 0.3];
// The sixth wait is two minutes and the eighth is ten, so without this a drill could take hours.
const mostFailuresInARow = 5;

const { standIns, provider, settings } = await mailStandIn();
const faults = { before: 0, after: 0, byMail: new Map<string, number>() };
provider.setFault((key) => {
  const roll = createHash("sha256").update(String(provider.state.calls)).digest().readUInt32BE() / 2 ** 32;
  const earlier = faults.byMail.get(key) ?? 0;
  if (roll >= failureRate || earlier === mostFailuresInARow) return undefined;
  faults.byMail.set(key, earlier + 1);
  const afterAccepting = roll < failureRate / 3;
  faults[afterAccepting ? "after" : "before"]++;
  return { status: 500, afterAccepting };
});

// At the default rate, 2,000 receipts would take 20 minutes before any failure.
const site = await scratchSite({ ...settings, MAIL_RATE: "100" });
const { deadline, underKills, stop } = await startTarget(site);
const read = await asOwner(site);
const cron = setInterval(() => fireCron(site), 60_000);

const acknowledged = new Map<string, string>();
await underKills("Submissions", submissions, async (n) => {
  const { status, text } = await submit(site, n, n % 2 ? "consultations" : "enquiries");
  if (status === 201) acknowledged.set(visitorAddress(n), JSON.parse(text).id);
  return status === 201;
});
for (let left = await unsentMail(read); left > 0 && Date.now() < deadline; left = await unsentMail(read)) {
  console.log(`${left} mails to go.`);
  await sleep(20_000);
}

const { accepted } = provider.state;
const ownMails = (): number => accepted.filter(({ to, reply_to }) => to[0] === team && reply_to).length;
// The last digest waits for its five minutes.
while (ownMails() + leadsInDigests(accepted) < acknowledged.size && Date.now() < deadline) await sleep(1000);

const stored: { id: string; email: string }[] = [];
for (const list of ["enquiries", "consultations"]) {
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: List<(typeof stored)[number]> = JSON.parse(
      await read(`/api/admin/${list}${cursor && `?cursor=${cursor}`}`),
    );
    stored.push(...page.items);
    cursor = page.next;
  }
}
const storedIds = new Set(stored.map(({ id }) => id));
const arrived = Map.groupBy(accepted, ({ to, reply_to }) =>
  to[0] === team ? `about ${reply_to}` : `to ${to[0]}`,
);
const copies = (way: string): number[] =>
  [...acknowledged.keys()].map((email) => arrived.get(`${way} ${email}`)?.length ?? 0);
const toldOf = ownMails() + leadsInDigests(accepted);

report(
  "Share of mail calls that failed",
  (faults.before + faults.after) / provider.state.calls,
  undefined,
  `of ${provider.state.calls}; ${faults.after} after accepting`,
);
report("Acknowledged leads lost", [...acknowledged.values()].filter((id) => !storedIds.has(id)).length, {
  max: 0,
});
report("Leads doubled", stored.length - new Set(stored.map(({ email }) => email)).size, { max: 0 });
report("Receipts that arrived once", copies("to").filter((count) => count === 1).length, {
  min: submissions,
});
report(
  "Mails that arrived more than once",
  [...copies("to"), ...copies("about")].filter((count) => count > 1).length,
  { max: 0 },
);
report(
  "Leads that the team never heard of",
  Math.max(submissions - toldOf, 0),
  { max: 0 },
  `${ownMails()} had their own mail`,
);
report("Leads that the team heard of twice", Math.max(toldOf - submissions, 0), { max: 0 });

clearInterval(cron);
await stop();
standIns.close();
