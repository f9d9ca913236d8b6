import { drizzle } from "drizzle-orm/d1";
import type { Bindings } from "./bindings.ts";
import type { Database } from "./db/statements.ts";
import { logError } from "./log.ts";
import type { Manifest } from "./manifest.ts";
import { type SiteSettings, siteSettings } from "./settings.ts";

/** What an operation works with, whether a request, the queue or the cron called it. */
export interface Runtime {
  env: Bindings;
  db: Database;
  /** For what anyone may read. It uses a nearby replica, if replicas are switched on. */
  readonly publicDb: Database;
  settings: SiteSettings;
  /** Handed in, so that a feature can read the others without importing them. */
  manifests: Manifest[];
  /** Lets work finish after the answer has gone. A failure is logged under `event`. */
  defer(event: string, work: Promise<unknown>): void;
}

export interface Lifetime {
  waitUntil(work: Promise<unknown>): void;
}

export function createRuntime(
  env: Bindings,
  lifetime: Lifetime,
  manifests: Manifest[],
  settings = siteSettings(env),
): Runtime {
  return {
    env,
    manifests,
    db: drizzle(env.DB),
    get publicDb() {
      return drizzle(env.DB.withSession());
    },
    settings,
    defer: (event, work) => lifetime.waitUntil(work.catch((error: unknown) => logError(event, error))),
  };
}
