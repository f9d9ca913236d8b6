import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { call, ownersCookie, succeeding } from "../client.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";

/** Noise, so that it is near the limit of 10 MB and shrinks little. */
const largestPhoto = (): Promise<Buffer> =>
  sharp(randomBytes(4000 * 3000 * 3), { raw: { width: 4000, height: 3000, channels: 3 } })
    .jpeg({ quality: 85 })
    .toBuffer();

export async function measureImages(): Promise<void> {
  console.log("Images, each in a new Worker");
  const site = await scratchSite();
  const config = await prepareSite(site);
  const first = await serve(site, config, { background: true });
  const Cookie = await ownersCookie(site).finally(() => stopServer(first));

  const photo = await largestPhoto();
  async function upload(): Promise<void> {
    const body = new Uint8Array(photo);
    const answer = await fetch(`${site.url}/api/admin/media`, { method: "POST", headers: { Cookie }, body });
    if (!answer.ok) throw new Error(`An upload was answered with ${answer.status}`);
  }
  const get = (path: string) => succeeding(call(site, path));
  const pages = [
    "services",
    "founder",
    "blog",
    "whitepapers",
    "case-studies",
    "webinars",
    "resources",
    "siem",
  ];
  const cases = {
    "The manifest, which draws nothing": () => get("/site.webmanifest"),
    "The first share image": () => get("/share/home.png"),
    "Eight share images at once": () => Promise.all(pages.map((page) => get(`/share/${page}.png`))),
    [`An upload of ${(photo.length / 2 ** 20).toFixed(1)} MB`]: upload,
  };
  for (const [name, work] of Object.entries(cases)) {
    let ms = Number.NaN;
    const peak = await peakInNewWorker(site, config, async () => {
      const started = performance.now();
      await work();
      ms = performance.now() - started;
      // The inspector answers only while the isolate is idle.
      await sleep(500);
    });
    report(`${name}: peak MB`, peak, { max: 100 }, `${ms.toFixed(0)} ms`);
  }
}
