import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Build, ensureBuilt } from "../build/ensure-built.ts";
import { waitUntilServing } from "./attend.ts";
import { prepareDatabase, writeLocalConfig } from "./prepare.ts";
import { type LocalSite, localSite } from "./settings.ts";

/** Builds and migrates. Answers the path of the site's wrangler configuration. */
export async function prepareSite(site: LocalSite, overrides: Partial<Build> = {}): Promise<string> {
  const [build] = await Promise.all([
    ensureBuilt(site.settings.SITE_URL, site.settings),
    prepareDatabase(site),
  ]);
  const { workerDir, assetsDir } = { ...build, ...overrides };
  return writeLocalConfig(site, { main: join(workerDir, "index.js"), assetsDir });
}

/** Serves a prepared site in workerd. With `background`, it is silent and has a process group of its own. */
export async function serve(
  site: LocalSite,
  config: string,
  { background = false, inspectorPort = 0 } = {},
): Promise<ChildProcess> {
  // Loopback only: the local server lets anyone who reaches it query the database.
  const where = ["--ip", "127.0.0.1", "--port", String(site.port), "--inspector-port", String(inspectorPort)];
  const files = ["--config", config, "--persist-to", site.stateDir];
  const server = spawn(
    process.execPath,
    ["node_modules/wrangler/wrangler-dist/cli.js", "dev", "--local", ...files, ...where],
    {
      stdio: ["ignore", "pipe", "inherit"],
      detached: background,
      // Its own registry, or two sites with one Worker name would consume each other's queues.
      env: {
        ...process.env,
        WRANGLER_REGISTRY_PATH: join(site.stateDir, "registry"),
        WRANGLER_WRITE_LOGS: "false",
      },
    },
  );
  process.on("exit", () => server.kill());

  // Until it is ready, wrangler only lists every module and binding. Its warnings and errors go to stderr.
  let ready = false;
  createInterface(server.stdout).on("line", (line) => {
    if (ready && !background) console.log(line);
    ready ||= line.includes("Ready on");
  });
  await waitUntilServing(site, () => server.exitCode === null);
  return server;
}

export async function stopServer(server: ChildProcess): Promise<void> {
  if (server.exitCode === null && server.kill()) await once(server, "exit");
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** An empty site on a free port, whose data is deleted when this program ends. */
export async function scratchSite(settings: Record<string, string> = {}): Promise<LocalSite> {
  mkdirSync(".cache", { recursive: true });
  const stateDir = mkdtempSync(resolve(".cache/site-"));
  process.on("exit", () => rmSync(stateDir, { recursive: true, force: true, maxRetries: 5 }));
  process.once("SIGINT", () => process.exit(130));
  return localSite({ PORT: String(await freePort()), STATE_DIR: stateDir, ...settings });
}
