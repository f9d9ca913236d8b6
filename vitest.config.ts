import { join } from "node:path";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { ensureBuilt } from "./scripts/build/ensure-built.ts";
import { writeFile } from "./scripts/build/static-files.ts";
import { pageAssets } from "./scripts/build/vite-plugins.ts";
import { readWranglerConfig } from "./scripts/lib/wrangler-config.ts";
import { knownOf, statementsOf } from "./tests/releases/read.ts";

const SITE_URL = "https://site.test";

const release = "750953f";

/** The projects that need the site built. */
async function builtProjects(mode) {
  // The Worker's tests run the bundle that is deployed, with the bindings of wrangler.toml.
  const main = join((await ensureBuilt(SITE_URL)).workerDir, "index.js");
  const {
    build: _,
    assets: __,
    rules: ___,
    ai: ____,
    observability: _____,
    ...config
  } = readWranglerConfig();
  const configPath = ".cache/vitest/wrangler.json";
  const queues = config.queues as { producers: object[] };
  queues.producers.push({ binding: "UNREAD_QUEUE", queue: "no-one-reads-this" });
  writeFile(configPath, JSON.stringify({ ...config, main }));

  const bindings = {
    SITE_URL,
    SESSION_SECRET: "a secret for tests, of sufficient length",
    DATA_SECRET: "another secret for tests, just as long",
    MAIL_RATE: "1000",
    LEAD_MAILS_PER_HOUR: "1000000",
    SETUP_TOKEN: "the set-up token",
    REQUIRE_STAFF_MFA: "false",
    MAIL_PROVIDER: "local",
    MAIL_FROM: "site@example.com",
    NOTIFY_EMAIL: "team@example.com",
    // Not an address, so that a test which forgets its stand-in cannot reach the real resolver.
    DOH_URL: "none",
    MIGRATIONS: await readD1Migrations("migrations"),
  };

  function inWorkerd(test, settings = {}) {
    const miniflare = { bindings: { ...bindings, ...settings } };
    return {
      plugins: [cloudflareTest({ main, wrangler: { configPath }, remoteBindings: false, miniflare })],
      resolve: { alias: { "built-worker": main } },
      // Files share a runtime, since starting one and loading the Worker took longer than most files' tests.
      test: {
        isolate: false,
        testTimeout: 60_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: 20_000 } },
        ...test,
      },
    };
  }

  return [
    inWorkerd({
      name: "worker",
      // bench:edge borrows this set-up, and the tests' requests.
      include: [mode === "edge" ? "tests/edge/measure.ts" : "tests/worker/**/*.test.ts"],
      setupFiles: "tests/support/migrate.ts",
    }),
    inWorkerd(
      {
        name: "upgrade",
        include: [`tests/releases/${release}.test.ts`],
        provide: { release: statementsOf(release) },
      },
      { ...knownOf(release).settings, SITE_URL },
    ),
    {
      plugins: [pageAssets()],
      test: { name: "project", include: ["tests/project/**/*.test.ts"], testTimeout: 180_000 },
    },
  ];
}

const quick = {
  name: "quick",
  include: ["{contracts,scripts,web,worker}/**/*.test.ts"],
  isolate: false,
  testTimeout: 60_000,
};

// The default leaves a core idle, which on a machine with two is half of it.
const maxWorkers = "100%";

export default defineConfig(async ({ mode }) => ({
  test:
    mode === "quick"
      ? { maxWorkers, ...quick }
      : {
          maxWorkers,
          globalSetup: "tests/support/before-all.ts",
          onConsoleLog: (line) => !/"event":"(request|access)"/.test(line),
          projects: [{ test: quick }, ...(await builtProjects(mode))],
        },
}));
