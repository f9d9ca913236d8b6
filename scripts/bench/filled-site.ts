import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { ensureBuilt } from "../build/ensure-built.ts";
import { withLocalBindings, writeLocalConfig } from "../local/prepare.ts";
import { freePort, prepareSite, scratchSite, serve } from "../local/serve.ts";
import type { LocalSite } from "../local/settings.ts";
import { asOwner, call } from "./client.ts";
import { sampleRows } from "./sample-rows.ts";

/** The configuration of a copy of the build, with the function that `<wrapper>-worker.ts` exports around it. */
export async function wrappedConfig(site: LocalSite, wrapper: "counting" | "distant"): Promise<string> {
  const { workerDir, assetsDir } = await ensureBuilt(site.settings.SITE_URL);
  const main = join(site.stateDir, "worker", "wrapped.js");
  cpSync(workerDir, join(main, ".."), { recursive: true });
  const source = stripTypeScriptTypes(readFileSync(new URL(`${wrapper}-worker.ts`, import.meta.url), "utf8"));
  writeFileSync(
    main,
    `import worker from "./index.js";\n${source.replace("export ", "")}\nexport default ${wrapper}(worker);`,
  );
  return writeLocalConfig(site, { main, assetsDir });
}

export async function filledSite(total: number) {
  const site = await scratchSite();
  await prepareSite(site);
  await withLocalBindings(site, async ({ DB }) => {
    for (const insert of sampleRows(total)) await DB.prepare(insert).run();
  });
  const inspectorPort = await freePort();
  const server = await serve(site, await wrappedConfig(site, "counting"), {
    background: true,
    inspectorPort,
  });
  const trips = async (): Promise<number> => Number((await call(site, "/d1-round-trips")).text);
  return {
    ...{ site, server, inspectorPort },
    read: await asOwner(site),
    async roundTripsIn(work: () => Promise<unknown>): Promise<number> {
      const before = await trips();
      await work();
      return (await trips()) - before;
    },
  };
}
export type FilledSite = Awaited<ReturnType<typeof filledSite>>;
