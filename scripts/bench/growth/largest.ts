import { setTimeout as sleep } from "node:timers/promises";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { call, ownersCookie, succeeding } from "../client.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";
import { screenshot, shapes, wordyTable } from "./inputs.ts";

interface Saved {
  pdf: { pages: number; bytes: number; omittedImages: unknown[] } | null;
  pdfAttempt: { problem: string; refused: boolean } | null;
}

/** Saves each whitepaper on a real site, in a Worker that has just started, and waits for its PDF. */
export async function measureLargest(): Promise<void> {
  console.log("The largest whitepapers, saved and typeset in the Worker");
  const site = await scratchSite();
  const config = await prepareSite(site);
  let Cookie = "";

  async function upload(body: Uint8Array<ArrayBuffer>): Promise<string> {
    const headers = { Cookie, "Content-Type": "image/png" };
    const answer = await fetch(`${site.url}/api/admin/images`, { method: "POST", headers, body });
    if (!answer.ok) throw new Error(`An upload was answered with ${answer.status}`);
    return `![A screen](${((await answer.json()) as { url: string }).url})\n\n`;
  }

  const first = await serve(site, config, { background: true });
  Cookie = await ownersCookie(site);
  let screenshots = "";
  for (let n = 0; n < 20; n++) screenshots += await upload(await screenshot(n));
  await stopServer(first);

  const papers = [
    { name: "500 kB of prose", content: shapes["Sections of prose"](500) },
    { name: "500 kB of tables, long cells", content: wordyTable(500) },
    { name: "280 kB of tables, short cells", content: shapes["One table"](280) },
    { name: "500 kB of tables, short cells", content: shapes["One table"](500), pastLimit: true },
    { name: "Twenty 2880 by 1800 PNGs", content: screenshots },
  ];
  for (const { name, content, pastLimit } of papers) {
    let seconds = Number.NaN;
    let answer = "";
    const peak = await peakInNewWorker(site, config, async () => {
      const started = performance.now();
      const piece = { type: "whitepaper", title: name, content, status: "draft" };
      answer = (await succeeding(call(site, "/api/admin/content", { Cookie }, piece))).text;
      seconds = (performance.now() - started) / 1000;
      // The inspector answers only while the isolate is idle.
      await sleep(500);
    });

    const { pdf, pdfAttempt }: Saved = JSON.parse(answer);
    if (pastLimit ? !pdfAttempt?.refused : pdf?.omittedImages.length !== 0)
      throw new Error(`${name} did not end as it should: ${JSON.stringify({ pdf, pdfAttempt })}`);
    const outcome = pdf ? `${pdf.pages} pages, ${(pdf.bytes / 1e6).toFixed(1)} MB` : pdfAttempt?.problem;
    report(`${name}: seconds`, seconds, { max: 15 }, outcome);
    report(`${name}: peak MB`, peak, { max: 100 });
  }
}
