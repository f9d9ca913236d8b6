import { hash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { limits } from "../../../contracts/limits.ts";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { call, ownersCookie, succeeding } from "../client.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";

export async function measureClientFiles(): Promise<void> {
  console.log("A client's file, up and then down, each in a new Worker");
  const site = await scratchSite();
  const config = await prepareSite(site);
  const first = await serve(site, config, { background: true });
  const headers = { Cookie: await ownersCookie(site) };
  const company = await succeeding(
    call(site, "/api/admin/companies", headers, { name: "Sample Ltd" }),
  ).finally(() => stopServer(first));

  for (const bytes of [50 * 2 ** 20, limits.clientFileBytes]) {
    const body = new Uint8Array(randomBytes(bytes));
    let id = "";
    const ways = {
      async up(): Promise<void> {
        const address = `${site.url}/api/admin/companies/${JSON.parse(company.text).id}/files?name=a.bin`;
        id = ((await (await fetch(address, { method: "POST", headers, body })).json()) as { id: string }).id;
      },
      async down(): Promise<void> {
        const back = await (await fetch(`${site.url}/api/admin/files/${id}`, { headers })).bytes();
        if (hash("sha256", back) !== hash("sha256", body)) throw new Error("The file came back changed");
      },
    };
    for (const [way, move] of Object.entries(ways)) {
      let ms = Number.NaN;
      const peak = await peakInNewWorker(site, config, async () => {
        const started = performance.now();
        await move();
        ms = performance.now() - started;
        await sleep(500);
      });
      report(`${bytes / 2 ** 20} MB ${way}: peak MB`, peak, { max: 100 }, `${ms.toFixed(0)} ms`);
    }
  }
}
