import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { stop } from "../lib/run.ts";
import { scratchSite } from "../local/serve.ts";

/** An earlier commit's files, out of this repository's history. They are kept, with the packages that they install. */
function unpack(commit: string): string {
  const folder = resolve(".cache/releases", commit);
  if (existsSync(join(folder, "package.json"))) return folder;
  try {
    const input = execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 28, stdio: "pipe" });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input });
  } catch {
    stop(`This copy's history does not hold ${commit}. Give --release a folder that has that release in it.`);
  }
  return folder;
}

/** Starts a release, given as a commit or a folder, as its own users would. It ends with this program. */
export async function startRelease(release: string): Promise<{ url: string; stop(): void }> {
  const cwd = existsSync(join(release, "package.json")) ? release : unpack(release);
  const { url, port, stateDir } = await scratchSite();
  const env = { ...process.env, PORT: String(port), STATE_DIR: stateDir };
  const server = spawn(process.execPath, ["scripts/launch.mjs", "start"], {
    cwd,
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  process.on("exit", () => server.kill());
  while (!(await fetch(`${url}/api/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) stop(`The release in ${cwd} did not start.`);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  return { url, stop: () => void server.kill() };
}
