// Made through the routes, since only the Worker can encrypt a file or record an acceptance.

import { setTimeout as sleep } from "node:timers/promises";
import { dayIn, daysAfter } from "../../contracts/days.ts";
import { stages } from "../../contracts/desk.ts";
import type { Ask } from "./demo-owner.ts";
import { demoAccounts } from "./sample-desk.ts";

const findings = `Title,Severity,CVSS Vector,Asset,Description,Advice
Sample: SQL injection in order search,,CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H,shop.example.com/orders,The search term is joined into a query.,Bind it as a parameter.
Sample: one customer can read another's invoice,,CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:N/A:N,shop.example.com/invoices,An invoice is served to anyone signed in who has its number.,Check its owner on each request.
Sample: stored script in reviews,,CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N,shop.example.com/reviews,A review's title is written into the page as it was typed.,Escape it where it is written out.
Sample: no limit on sign-in attempts,Medium,,shop.example.com/login,A thousand guesses were answered in a minute.,Count failures for each account and network.
Sample: server version in headers,Low,,shop.example.com,Each answer names the server and its version.,Remove the header.`;

const work = [
  ["Cloud configuration review", 840_000, "GBP"],
  ["ISO 27001 gap analysis", 650_000, "GBP"],
  ["Phishing exercise", 420_000, "EUR"],
  ["Detection rules for a new SIEM", 1_800_000, "GBP"],
  ["Incident response retainer", 2_400_000, "GBP"],
  ["Supplier assessments", 380_000, "USD"],
  ["Internal network test", 720_000, "GBP"],
  ["Board briefing", 150_000, "GBP"],
  ["Mobile app test", 910_000, "EUR"],
] as const;

export async function fillClients(ask: Ask): Promise<void> {
  const { owner, staff, member } = demoAccounts;
  const inDays = (days: number): string => daysAfter(dayIn("UTC"), days);
  const contactAt = async (email: string) => (await ask(`/admin/contacts?q=${email}`)).items[0]?.id;
  async function propose(dealId: string): Promise<string> {
    const lines = [
      { description: "Testing, by the day", quantity: 5, unitMinor: 110_000 },
      { description: "Report and debrief", quantity: 1, unitMinor: 90_000 },
    ];
    const template = await ask(`/admin/deals/${dealId}/proposal-template`);
    return (await ask(`/admin/deals/${dealId}/proposals`, { ...template, lines, taxPercent: 20, send: true }))
      .id;
  }

  for (const [n, [title, amountMinor, currency]] of work.entries()) {
    const { id } = await ask("/admin/deals", {
      ...{
        title: `Sample: ${title}`,
        amountMinor,
        currency,
        stage: stages[n % stages.length],
        lostReason: "No budget this year",
      },
      ...{
        contactId: await contactAt(`lead-${60 - n}@`),
        ownerId: (n % 2 ? staff : owner).id,
        expectedOn: inDays(7 * n - 3),
      },
    });
    if (n < 3)
      await ask("/admin/tasks", {
        title: "Sample: ring to agree the scope",
        dueOn: inDays(n - 1),
        dealId: id,
      });
    if (n === 3) await propose(id);
  }

  const companyId = (await ask("/admin/companies", { name: "Sample Retail Ltd" })).id;
  await ask(`/admin/companies/${companyId}/members`, { email: member.email });
  const won = {
    title: "Sample: Web shop test",
    currency: "GBP",
    companyId,
    contactId: await contactAt(member.email),
  };
  const proposalId = await propose((await ask("/admin/deals", won)).id);
  let token: string | undefined;
  for (let tries = 0; !token && tries < 120; tries++) {
    await sleep(500);
    token = /proposal\?token=(\S+)/.exec(
      (await ask(`/dev/mail?q=${member.email}`)).items.map(({ text }) => text).join(" "),
    )?.[1];
  }
  await ask("/proposals/accept", { token, name: member.fullName, authorised: true });
  await ask(`/admin/proposals/${proposalId}/invoice`, {});

  const engagement = `/admin/engagements/${(await ask("/admin/engagements")).items[0]?.id}/findings`;
  await ask(
    engagement.replace("/findings", ""),
    { status: "remediation", startsOn: inDays(-12), endsOn: inDays(-5) },
    "PATCH",
  );
  await ask(`${engagement}/import`, findings);
  const ids = (await ask(engagement)).items.map(({ id }) => id);
  await ask(`${engagement}/release`, { ids: ids.slice(0, -1) });
  await ask(`/admin/findings/${ids[1]}/events`, {
    status: "confirmed",
    comment: "Retested, and it is fixed.",
  });
  await ask(
    `/admin/companies/${companyId}/files?name=Sample report.txt`,
    "A sample. A real report would be your own PDF.",
  );
}
