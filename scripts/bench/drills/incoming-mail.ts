// Answers arrive while the server is killed. As a mail server does, each is sent again until it is accepted.
import { setTimeout as sleep } from "node:timers/promises";
import type { MailDetails } from "../../../contracts/inbox.ts";
import { scratchSite } from "../../local/serve.ts";
import { asOwner, submit, succeeding, unsentMail, visitorAddress } from "../client.ts";
import { deliverMail } from "../deliver-mail.ts";
import { report } from "../report.ts";
import { startTarget } from "./kills.ts";

const [people, answers] = [100, 1000];
const fileOf = (n: number): string | undefined => (n % 7 === 0 ? `File ${n}. `.repeat(5000) : undefined);

const site = await scratchSite({ REPLY_ADDRESS: "desk@reply.example.com" });
const { deadline, underKills, stop } = await startTarget(site);
const read = await asOwner(site);
const itemsAt = async <Item>(path: string): Promise<Item[]> => JSON.parse(await read(path)).items;

const leads: { id: string; replyTo: string }[] = [];
for (let n = 0; n < people; n++)
  leads.push({ ...JSON.parse((await succeeding(submit(site, n))).text), replyTo: "" });
while ((await unsentMail(read)) > 0 && Date.now() < deadline) await sleep(1000);
for (const [n, lead] of leads.entries()) {
  const mails = await itemsAt<{ to: string; replyTo: string }>(`/api/dev/mail?q=${visitorAddress(n)}`);
  lead.replyTo = mails.find(({ to }) => to === visitorAddress(n))?.replyTo ?? "";
}

await underKills("Messages", answers, async (n) => {
  const mail = {
    from: visitorAddress(n % people),
    to: leads[n % people]?.replyTo ?? "",
    text: `Answer ${n}`,
    file: fileOf(n),
  };
  // Every third comes twice at once, as it does when two of the sender's servers each think it theirs to send.
  const copies = Array.from({ length: n % 3 === 0 ? 2 : 1 }, () => deliverMail(site, mail));
  return (await Promise.all(copies)).every(Boolean);
});

const kept: number[] = [];
let spoilt = 0;
for (const [person, { id }] of leads.entries()) {
  const { contactId } = JSON.parse(await read(`/api/admin/leads/${id}`));
  const timeline = await itemsAt<{ kind: string; text: string; more: MailDetails }>(
    `/api/admin/contacts/${contactId}/timeline`,
  );
  for (const { text, more } of timeline.filter(({ kind }) => kind === "answer")) {
    const n = Number(text.split(" ")[1]);
    if (n % people === person) kept.push(n);
    const files = await Promise.all(more.files.map((file) => read(`/api/admin/attachments/${file.id}`)));
    if (files.join() !== (fileOf(n) ?? "")) spoilt++;
  }
}
report("Accepted messages that are not on their person's timeline", answers - new Set(kept).size, { max: 0 });
report("Messages doubled", kept.length - new Set(kept).size, { max: 0 });
report("Messages whose attachment is missing, doubled or changed", spoilt, { max: 0 });
await stop();
