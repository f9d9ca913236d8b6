import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareSite, scratchSite } from "../../local/serve.ts";
import { deliverMail } from "../deliver-mail.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";

export async function measureIncomingMail(): Promise<void> {
  console.log("Incoming mail, each in a new Worker");
  const site = await scratchSite();
  const config = await prepareSite(site);
  const cases = [
    ["A file of 14 MB, which is near the limit once encoded", 14, true],
    ["A file of 17 MB, which is refused", 17, false],
  ] as const;
  for (const [name, megabytes, wanted] of cases) {
    let ms = Number.NaN;
    const peak = await peakInNewWorker(site, config, async () => {
      const started = performance.now();
      const mail = {
        from: "visitor@example.com",
        to: "desk@example.com",
        text: name,
        file: randomBytes(megabytes * 2 ** 20),
      };
      if ((await deliverMail(site, mail)) !== wanted) throw new Error(`${name}: the Worker did otherwise`);
      ms = performance.now() - started;
      await sleep(500);
    });
    report(`${name}: peak MB`, peak, { max: 100 }, `${ms.toFixed(0)} ms`);
  }
}
