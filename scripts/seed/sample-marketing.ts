import type { Ask } from "./demo-owner.ts";
import { sampleCampaigns } from "./sample-visits.ts";

export async function fillMarketing(ask: Ask): Promise<void> {
  const paperId = (await ask("/publications?type=whitepaper")).items[0]?.id;
  const piece = `/admin/content/${paperId}`;
  await ask(piece, { ...(await ask(piece)), gated: true }, "PUT");
  const readers = Array.from({ length: 8 }, (_, n) => ({
    name: `Sample Reader ${n + 1}`,
    email: `reader-${n + 1}@example.com`,
  }));
  const origin = { utmCampaign: sampleCampaigns[0], utmSource: "linkedin", landingPage: "/whitepapers" };
  for (const reader of readers.slice(0, 5))
    await ask(`/publications/${paperId}/access`, { ...reader, consent: true, origin });
  await ask(
    "/admin/contacts/import?attest=true",
    ["Name,Email", ...readers.map(({ name, email }) => `${name},${email}`)].join("\n"),
  );
  await ask("/admin/contacts/tags", { tag: "sample-conference", filters: { q: "Sample Reader" } });

  const segment = async (name: string, ...conditions: object[]): Promise<string> =>
    (await ask("/admin/segments", { name, conditions })).id;
  await segment(
    "Sample: leads who have gone quiet",
    { field: "stage", value: "qualified" },
    { field: "activity", not: true, value: "30" },
  );
  const segmentId = await segment(
    "Sample: read a paper, not yet a client",
    { field: "paper", value: "any" },
    { field: "stage", not: true, value: "won" },
  );
  const topicId = (
    await ask("/admin/newsletter/topics", {
      name: "Research",
      description: "What we have found, about once a month",
    })
  ).id;
  await ask("/admin/newsletter/topics", { name: "Events", description: "Our webinars and talks" });

  const issue = async (fields: object): Promise<string> =>
    `/admin/newsletter/issues/${(await ask("/admin/newsletter/issues", { content: "A sample issue. Read more on [our blog](/blog).", ...fields })).id}`;
  await ask(`${await issue({ subject: "Sample: after the guide", segmentId, topicId })}/send`, {});
  await ask(
    `${await issue({ subject: "Sample: next month's news" })}/schedule`,
    { at: new Date(Date.now() + 7 * 86_400_000) },
    "PUT",
  );
}
