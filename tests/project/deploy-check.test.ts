import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { refusal, succeed } from "../support/command.ts";
import { deploySettings, startCloudflare } from "../support/stand-ins/cloudflare.ts";

let cloudflare;
beforeAll(async () => {
  cloudflare = await startCloudflare();
}, 60_000);
afterAll(() => cloudflare.close());

let before;
beforeEach(() => {
  before = { state: structuredClone(cloudflare.state), zone: { ...cloudflare.zone } };
});
afterEach(() => {
  Object.assign(cloudflare.state, before.state);
  Object.assign(cloudflare.zone, before.zone);
  cloudflare.intercept(() => undefined);
});

const call = (args, env = {}) => ["deploy", args, { ...cloudflare.env, ...deploySettings, ...env }];
const writes = () => cloudflare.state.calls.filter((made) => !made.startsWith("GET"));
const denied = (code, message) => ({ status: 403, errors: [{ code, message }] });

test("a check of a ready account passes, says what a deploy would do, and changes nothing", async () => {
  const REPLY_ADDRESS = "desk@reply.firm.test";
  const rule = {
    matchers: [{ type: "literal", field: "to", value: REPLY_ADDRESS }],
    actions: [{ type: "worker", value: ["consultancy-site"] }],
  };
  Object.assign(cloudflare.zone, {
    routing: { enabled: true, support_subaddress: true },
    rules: [{ ...rule, enabled: true }],
  });
  const output = await succeed(...call(["--check", "--preview"], { DATA_LOCATION: "weur", REPLY_ADDRESS }));
  expect(output).toMatch(
    /database, in or near weur[\s\S]+Serve www\.firm\.test, firm\.test\n[\s\S]+No fault was found\./,
  );
  expect([writes(), existsSync(cloudflare.env.SECRETS_FILE)]).toEqual([[], false]);
});

test("a check reports every fault at once", async () => {
  const { state, zone, intercept } = cloudflare;
  Object.assign(zone, {
    status: "pending",
    records: ["www.firm.test"],
    senders: [],
    settings: { always_use_https: "off", email_obfuscation: "on", rocket_loader: "on" },
  });
  state.subscriptions = [];
  state.othersDomains = [{ hostname: "firm.test", service: "old-site" }];
  state.queues.push({ queue_name: "consultancy-outbox", consumers: [{ script: "other-site" }] });
  intercept(
    (made) => made.includes("/r2/") && denied(10042, "Please enable R2 through the Cloudflare Dashboard."),
  );

  const output = await refusal(
    ...call(["--check", "--preview"], {
      NOTIFY_EMAIL: "the team",
      DATA_LOCATION: "mars",
      REPLY_ADDRESS: "desk@firm.test",
      RESEND_API_KEY: "re_key",
    }),
  );
  for (const words of [
    "NOTIFY_EMAIL must be",
    "DATA_LOCATION must be",
    "enable R2",
    'consumed by "other-site"',
    "pending, not active",
    "www.firm.test has a DNS record",
    'firm.test belongs to the Worker "old-site"',
    "no Workers Paid",
    "Email Address Obfuscation",
    "Rocket Loader",
    "Always Use HTTPS",
    "until firm.test is onboarded",
    "such as mail.firm.test",
    "add firm.test under Email Routing",
    "switch on Subaddressing",
    'sends desk@firm.test to the Worker "consultancy-site"',
    "such as reply.firm.test",
    "https://www.firm.test/api/hooks/resend",
    "Subscribe the queue consultancy-mail-events",
    "A deploy would stop",
  ])
    expect(output).toContain(words);
  expect(writes()).toEqual([]);
});

test("a record in the way stops a deploy before anything is made, though the token may not read records", async () => {
  Object.assign(cloudflare.zone, { hidesRecords: true, records: ["www.firm.test"] });
  expect(await refusal(...call(["--preview"]))).toContain("www.firm.test has a DNS record");
  expect(writes()).toEqual([]);
});

test("a sign-in that expires part-way is renewed, and what it may not read is said to be unchecked", async () => {
  const file = join(cloudflare.env.XDG_CONFIG_HOME, ".wrangler/config/default.toml");
  function signIn(token) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `oauth_token = "${token}"\nexpiration_time = "2999-01-01T00:00:00Z"\n`);
    cloudflare.state.token = token;
  }
  signIn("first");
  cloudflare.intercept((made) => {
    if (made === "GET /d1/database") signIn("second");
    return made === "GET /subscriptions" && denied(10000, "Authentication error");
  });
  const env = { CLOUDFLARE_API_TOKEN: "", HOME: cloudflare.env.XDG_CONFIG_HOME };
  expect(await succeed(...call(["--check", "--preview"], env))).toMatch(
    /could not be checked:\n.+Workers Paid.+\n\n[\s\S]+No fault was found in what could be checked/,
  );
});

test("a jurisdiction is given to the database and the bucket, and cannot be put on data that has none", async () => {
  vi.doMock("../../scripts/lib/wrangler-config.ts", async (original) => {
    const config = (await original()).readWranglerConfig();
    config.r2_buckets[0].jurisdiction = "eu";
    return { readWranglerConfig: () => config };
  });
  for (const [name, value] of Object.entries(cloudflare.env)) vi.stubEnv(name, value);
  const { openAccount } = await import("../../scripts/cloudflare/account.ts");
  const { ensureStorage } = await import("../../scripts/cloudflare/resources.ts");
  const account = await openAccount().finally(vi.unstubAllEnvs);
  const { state } = cloudflare;

  state.databases.push({ name: "consultancy-site", uuid: "old", jurisdiction: null });
  await expect(ensureStorage(account)).rejects.toThrow("cannot change jurisdiction");
  expect(state.buckets).toEqual([]);

  state.databases = [];
  await ensureStorage(account);
  expect(state).toMatchObject({ databases: [{ jurisdiction: "eu" }], buckets: [{ jurisdiction: "eu" }] });
});
