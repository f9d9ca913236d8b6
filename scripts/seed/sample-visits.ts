import { dayIn, daysAfter } from "../../contracts/days.ts";
import type { Bindings } from "../../worker/platform/bindings.ts";

export const sampleCampaigns = ["sample-ransomware-guide", "sample-iso-27001-offer", "sample-conference"];
const pages = [
  "/",
  "/penetration-testing",
  "/services",
  "/blog",
  "/siem",
  "/consultation",
  "/resources",
  "/whitepapers",
  "/founder",
  "/webinars",
];
const more = (count: number, name: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => name(n));

/** The names of each dimension, the commonest first, as many as a day can hold. */
const names = {
  page: [...pages, ...more(140, (n) => `/blog/sample-${n}`)],
  landing: [...pages, ...more(140, (n) => `/blog/sample-${n}`)],
  referrer: ["", "google.com", "linkedin.com", ...more(97, (n) => `sample-${n}.example`)],
  source: ["Direct", "google.com", "linkedin", ...more(97, (n) => `sample-${n}.example`)],
  campaign: ["", ...sampleCampaigns],
  country: [
    "GB",
    "US",
    "DE",
    "IE",
    "NL",
    "FR",
    ...more(150, (n) => String.fromCharCode(65 + (n % 26), 65 + Math.floor(n / 26))),
  ],
  device: ["Computer", "Phone", "Tablet"],
  begun: ["enquiry", "consultation", "paper", "newsletter"],
  sent: ["enquiry", "consultation", "paper", "newsletter"],
};
const shareOfVisits: Partial<Record<keyof typeof names, number>> = { page: 2.4, begun: 0.05, sent: 0.03 };

/** The nth name gets 1/n^1.5 of the first's count, so a busier site has a longer tail. */
function spread(total: number, among: string[]): Record<string, number> {
  const weight = among.reduce((sum, _, n) => sum + (n + 1) ** -1.5, 0);
  return Object.fromEntries(
    among
      .map((name, n) => [name, Math.round((total * (n + 1) ** -1.5) / weight)])
      .filter(([, count]) => count),
  );
}

/** Rows of `visit_totals` for the days before today, and for each month of them that has ended. */
function sampleVisits(
  days: number,
  inADay: number,
): [dimension: string, period: string, counts: Record<string, number>][] {
  const today = dayIn("UTC");
  const rows = new Map<string, Record<string, number>>();
  for (let back = 1; back <= days; back++) {
    const day = daysAfter(today, -back);
    const visits =
      inADay *
      (new Date(day).getUTCDay() % 6 ? 1.2 : 0.5) *
      (1 + Math.sin(back * 1.7) / 6) *
      (1.2 - (0.4 * back) / days);
    const counted = Object.fromEntries(
      Object.entries(names).map(([of, among]) => [
        of,
        spread(visits * (shareOfVisits[of as "page"] ?? 1), among),
      ]),
    );
    const sum = (counts: Record<string, number> = {}): number =>
      Object.values(counts).reduce((a, b) => a + b, 0);
    counted.total = { visits: sum(counted.campaign), views: sum(counted.page) };
    for (const period of day.slice(0, 7) < today.slice(0, 7) ? [day, day.slice(0, 7)] : [day]) {
      for (const [of, counts] of Object.entries(counted)) {
        const row = rows.get(`${of} ${period}`) ?? {};
        for (const [name, count] of Object.entries(counts)) row[name] = (row[name] ?? 0) + count;
        rows.set(`${of} ${period}`, row);
      }
    }
  }
  return [...rows].map(([key, counts]) => [...(key.split(" ") as [string, string]), counts]);
}

export async function fillVisits(db: Bindings["DB"], days: number, inADay: number): Promise<void> {
  const rows = sampleVisits(days, inADay);
  for (let at = 0; at < rows.length; at += 300) {
    await db
      .prepare("insert into visit_totals select value ->> 0, value ->> 1, 0, value ->> 2 from json_each(?)")
      .bind(JSON.stringify(rows.slice(at, at + 300)))
      .run();
  }
}
