import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareSite, serve, stopServer } from "../../local/serve.ts";
import type { LocalSite } from "../../local/settings.ts";
import { inParallel } from "../client.ts";
import { report } from "../report.ts";

const [clients, kills] = [16, 3];

export interface Target {
  deadline: number;
  /** Repeats each of `total` sendings until it is accepted, and kills the server at even steps meanwhile. */
  underKills(noun: string, total: number, send: (n: number) => Promise<boolean>): Promise<void>;
  stop(): Promise<unknown>;
}

export async function startTarget(site: LocalSite): Promise<Target> {
  const config = await prepareSite(site);
  let server = await serve(site, config, { background: true });
  const deadline = Date.now() + 20 * 60_000;

  async function underKills(
    noun: string,
    total: number,
    send: (n: number) => Promise<boolean>,
  ): Promise<void> {
    let [next, accepted, retries, killed] = [0, 0, 0, 0];
    async function client(): Promise<void> {
      for (let n = next++; n < total; n = next++) {
        for (; !(await send(n).catch(() => false)); retries++, await sleep(500))
          if (Date.now() > deadline) return;
        accepted++;
      }
    }
    async function killer(): Promise<void> {
      for (; killed < kills && server.pid; killed++) {
        while (accepted < (total * (killed + 1)) / (kills + 1) && Date.now() < deadline) await sleep(20);
        // The whole process group, which has workerd in it.
        process.kill(-server.pid, "SIGKILL");
        await once(server, "exit");
        console.log(`Killed the server after ${accepted} acknowledgements.`);
        server = await serve(site, config, { background: true });
      }
    }
    await Promise.all([inParallel(clients, client), killer()]);
    report(`${noun} acknowledged`, accepted, { min: total }, `${retries} retries`);
    report("Times the server was killed", killed, { min: kills });
  }
  return { deadline, underKills, stop: () => stopServer(server) };
}
