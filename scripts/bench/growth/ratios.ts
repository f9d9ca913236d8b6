import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { markdownPassages, renderMarkdown } from "../../../contracts/markdown.ts";
import { openSlots, plainHours } from "../../../worker/features/consultations/slots.ts";
import type { Span } from "../../../worker/features/consultations/spans.ts";
import { markdownForMail } from "../../../worker/platform/mail/markdown.ts";
import { inPairs, report } from "../report.ts";
import { screenshot, shapes } from "./inputs.ts";

const origin = "https://www.example.com";

/** Milliseconds of this process's processor time for one call, which other programs disturb less than the clock. */
async function cost(work: () => unknown, calls: number): Promise<number> {
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / calls;
}

/** `prepare` makes an input, untimed, and answers the work. The small side runs ten times as often. */
async function compare(name: string, size: number, prepare: (size: number) => () => unknown, calls = 1) {
  const [small, large] = [prepare(size), prepare(size * 10)];
  const { ratio, subject, baseline } = await inPairs(
    () => cost(large, calls),
    () => cost(small, calls * 10),
  );
  report(name, ratio, { max: 15 }, `${baseline.toFixed(1)} ms, then ${subject.toFixed(0)} ms`);
}

export async function measureMarkdown(): Promise<void> {
  console.log("Markdown, saved, shown and mailed: 500 kB as a multiple of 50 kB");
  for (const [name, write] of Object.entries(shapes)) {
    await compare(name, 50, (kB) => {
      const source = write(kB);
      return () => [markdownPassages(source), renderMarkdown(source), markdownForMail({ source, origin })];
    });
  }
}

/** The typesetter imports its fonts as Vite gives them, which Node does not know how to. */
function loadTypesetter() {
  registerHooks({
    load(url, context, next) {
      if (!url.endsWith(".woff?inline")) return next(url, context);
      const source = `export default "data:font/woff;base64,${readFileSync(new URL(url), "base64")}"`;
      return { format: "module", source, shortCircuit: true };
    },
  });
  return import("../../../worker/features/publishing/pdf/typeset.ts");
}

export async function measurePdfs(): Promise<void> {
  console.log("PDFs: 250 kB as a multiple of 25 kB");
  const { typeset } = await loadTypesetter();
  const image = await screenshot(0);
  const cover = {
    title: "A title",
    excerpt: "An excerpt.",
    author: "Sample Author",
    date: "January 1, 2030",
  };
  const print = (markdown: string) => async () => {
    const { omittedImages } = await typeset({
      ...cover,
      markdown,
      url: origin,
      loadImage: async () => image,
    });
    if (omittedImages[0]) throw new Error(`An image was left out. ${omittedImages[0].reason}`);
  };
  for (const [name, write] of Object.entries(shapes)) await compare(name, 25, (kB) => print(write(kB)));
  await compare("Ten screenshots, as a multiple of one", 1, (length) =>
    print(Array.from({ length }, (_, n) => `![A screen](/media/${n}.png)`).join("\n\n")),
  );
}

export async function measureSlots(): Promise<void> {
  console.log("Booking slots: 120 days and 5,000 bookings as a multiple of 12 days and 500");
  const now = new Date("2030-01-07T00:00:00Z");
  const weekly = [0, 1, 2, 3, 4, 5, 6].map((weekday) => ({ weekday, from: "00:00", to: "23:45" }));
  const prepare = (daysAhead: number) => {
    const settings = { weekly, slotMinutes: 15, noticeHours: 0, daysAhead, meetingLink: null };
    const length = (daysAhead * 500) / 12;
    // Every other slot, and out of order, as the database may give them.
    const busy = Array.from({ length }, (_, n): Span => {
      const start = +now + ((n * 7919) % length) * 30 * 60_000;
      return [start, start + 15 * 60_000];
    });
    return () =>
      openSlots(plainHours(settings, "Europe/London"), { blocked: [], meetings: busy, booked: [] }, +now);
  };
  await compare("Free slots", 12, prepare, 10);
}
