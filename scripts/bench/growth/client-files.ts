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
    let ms = Number.NaN;
    const peak = await peakInNewWorker(site, config, async () => {
      const started = performance.now();
      const sent = await fetch(
        `${site.url}/api/admin/companies/${JSON.parse(company.text).id}/files?name=a.bin`,
        { method: "POST", headers, body },
      );
      const { id } = (await sent.json()) as { id: string };
      const back = await (await fetch(`${site.url}/api/admin/files/${id}`, { headers })).bytes();
      if (hash("sha256", back) !== hash("sha256", body)) throw new Error("The file came back changed");
      ms = performance.now() - started;
      await sleep(500);
    });
    report(`${bytes / 2 ** 20} MB: peak MB`, peak, { max: 100 }, `${ms.toFixed(0)} ms`);
  }
}
