import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { URI } from "otpauth";
import { withLocalBindings } from "../../local/prepare.ts";
import { prepareSite, scratchSite, serve, stopServer } from "../../local/serve.ts";
import { call, succeeding } from "../client.ts";
import { peakInNewWorker } from "../heap.ts";
import { report } from "../report.ts";
import { sampleRows } from "../sample-rows.ts";

export async function measureArchive(): Promise<void> {
  console.log(
    "The export of everything, at 100,000 leads and three clients' files of 50 MB, in a new Worker",
  );
  const site = await scratchSite();
  const config = await prepareSite(site);
  await withLocalBindings(site, async ({ DB }) => {
    for (const insert of sampleRows(100_000)) await DB.prepare(insert).run();
  });
  const first = await serve(site, config, { background: true });
  const headers = { Cookie: "" };
  async function post<Answer>(path: string, body: object): Promise<Answer> {
    const { text, cookie } = await succeeding(call(site, `/api${path}`, headers, body));
    headers.Cookie = cookie ?? headers.Cookie;
    return JSON.parse(text);
  }
  const password = randomBytes(12).toString("hex");
  await post("/auth/setup", {
    fullName: "Sample Owner",
    email: "owner@example.com",
    password,
    token: site.settings.SETUP_TOKEN,
  });
  const app = URI.parse((await post<{ uri: string }>("/account/totp", { password })).uri);
  const { recoveryCodes } = await post<{ recoveryCodes: string[] }>("/account/totp/confirm", {
    code: app.generate(),
  });
  const { id } = await post<{ id: string }>("/admin/companies", { name: "Sample Ltd" });
  const body = new Uint8Array(randomBytes(50 * 2 ** 20));
  for (const name of "abc")
    await (
      await fetch(`${site.url}/api/admin/companies/${id}/files?name=${name}`, {
        method: "POST",
        headers,
        body,
      })
    ).text();
  const { parts } = await post<{ parts: { url: string }[] }>("/admin/export", {
    password,
    code: recoveryCodes[0],
    withClients: true,
  });
  await stopServer(first);

  let [bytes, ms] = [0, Number.NaN];
  const peak = await peakInNewWorker(site, config, async () => {
    const started = performance.now();
    for await (const chunk of (await fetch(site.url + parts[0]?.url, { headers })).body ?? [])
      bytes += chunk.length;
    ms = performance.now() - started;
    await sleep(500);
  });
  report("MB downloaded", bytes / 2 ** 20, { min: 200 });
  report("Peak MB", peak, { max: 100 }, `${(ms / 1000).toFixed(0)} s`);
}
