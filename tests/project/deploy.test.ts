import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { unconfirmedAssertions } from "../../content/assertions.ts";
import { fingerprint } from "../../worker/platform/digests.ts";
import { refusal, succeed } from "../support/command.ts";
import { deploySettings as settings, startCloudflare } from "../support/stand-ins/cloudflare.ts";

test("a dry run packs the site with no account", async () => {
  expect(await succeed("deploy", ["--dry-run", "--preview"])).toMatch(
    /Total Upload: \d.*\nThe dry run passed/,
  );
});

test.runIf(unconfirmedAssertions.length > 0)("a deploy names each claim that is not confirmed", async () => {
  const output = await refusal("deploy", [], settings);
  for (const claim of unconfirmedAssertions) expect(output).toContain(claim);
});

test("--edit-in-admin leaves the claims to the owner", async () => {
  expect(await succeed("deploy", ["--dry-run", "--edit-in-admin"])).toContain("The dry run passed");
});

test("a deploy names every wrong setting at once, and shows no secret", async () => {
  const wrong = {
    SITE_URL: "http://www.firm.test",
    MAIL_PROVIDER: "local",
    NOTIFY_EMAIL: "the team",
    AI_URL: "http://localhost:8080/v1",
    DATA_SECRET: "hunter2",
  };
  const output = await refusal("deploy", ["--preview"], { ...settings, ...wrong });
  for (const name of Object.keys(wrong)) expect(output).toContain(`- ${name} `);
  expect(output).not.toContain("hunter2");
});

describe("against a stand-in for Cloudflare", () => {
  let cloudflare;
  beforeAll(async () => {
    cloudflare = await startCloudflare();
    // Another site's, whose name starts like ours.
    cloudflare.state.databases.push({ name: "consultancy-site-old", uuid: "another" });
  }, 60_000);
  afterAll(() => cloudflare.close());
  afterEach(() => cloudflare.intercept(() => undefined));

  const call = (env = {}) => [
    "deploy",
    ["--preview", "--wait=0"],
    { ...cloudflare.env, ...settings, ...env },
  ];

  test("a missing key is refused before anything is created", async () => {
    expect(await refusal(...call({ MAIL_PROVIDER: "resend" }))).toContain("RESEND_API_KEY is not set");
    expect(cloudflare.state.calls.filter((made) => !made.startsWith("GET"))).toEqual([]);
  });

  test("the Free plan's refusal is explained", async () => {
    const refused = {
      status: 400,
      errors: [{ code: 100328, message: "CPU limits are not supported for the Free plan." }],
    };
    cloudflare.intercept((made) => /^PUT \/workers\/scripts\/[^/]+$/.test(made) && refused);
    expect(await refusal(...call({ DATA_LOCATION: "weur" }))).toContain("Move it to Workers Paid");
  });

  test("the first deploy makes everything, and prints a link that the Worker will accept", async () => {
    const output = await succeed(...call({ RESEND_API_KEY: "re_private" }));
    const { state, rows, env } = cloudflare;
    expect(state).toMatchObject({
      domains: ["www.firm.test", "firm.test"],
      crons: ["* * * * *"],
      buckets: [{ locationHint: "weur" }],
      databases: [{}, { primary_location_hint: "weur" }],
      worker: { limits: { cpu_ms: 120_000 }, observability: { redact_query_string: true } },
    });
    expect(state.queues.length).toBeGreaterThan(2);
    expect(state.queues.filter((queue) => queue.consumers.length !== 1)).toEqual([]);
    expect(state.assets).toContainEqual(expect.stringMatching(/^\/assets\/.+\.css$/));
    expect(state.modules.length).toBeGreaterThan(10);
    expect(state.worker.assets.config._headers).toContain("X-Robots-Tag: noindex");
    const bindings = Object.fromEntries(state.worker.bindings.map((binding) => [binding.name, binding]));
    expect(bindings).toMatchObject({
      DB: { database_id: state.databases[1].uuid },
      NOINDEX: { text: "true" },
      SITE_URL: { text: settings.SITE_URL },
      RESEND_API_KEY: { type: "secret_text" },
    });

    expect((await rows("select name from d1_migrations")).map(({ name }) => name)).toEqual(
      readdirSync("migrations").filter((name) => name.endsWith(".sql")),
    );
    expect(await rows("select distinct status from publications where type = 'case-study'")).toEqual([
      { status: "draft" },
    ]);

    const { DATA_SECRET, SESSION_SECRET, SETUP_TOKEN } = state.secrets;
    expect(output).toContain(`https://www.firm.test/setup?token=${SETUP_TOKEN}`);
    expect(output).toMatch(/add firm\.test .+SPF[\s\S]+The live site answers with this release/);
    expect(output).not.toMatch(/will spoil|could not be checked/);
    for (const secret of [DATA_SECRET, SESSION_SECRET, "re_private"])
      expect(output).not.toContain(secret.slice(0, 12));
    expect(JSON.parse(readFileSync(env.SECRETS_FILE, "utf8"))).toMatchObject({ DATA_SECRET });
    expect(statSync(env.SECRETS_FILE).mode & 0o077).toBe(0);
  });

  test("a second, from another clone, creates, seeds and detaches nothing, and changes no secret", async () => {
    const { state, rows, env } = cloudflare;
    const before = structuredClone(state.secrets);
    await rows("delete from publications");
    await rows("insert into site_setup values ('first-owner', 0)");
    await rows("insert into data_secret values (1, ?)", fingerprint(before.DATA_SECRET));
    rmSync(env.SECRETS_FILE);
    state.domains = ["www.firm.test", "old-name.test"];
    cloudflare.zone.records = ["firm.test"];

    const output = await succeed(...call({ MAIL_PROVIDER: "resend" }));
    expect(output).toContain("already set up");
    expect(output).not.toMatch(/Created the|Applied/);
    expect(state.secrets).toEqual(before);
    expect(state.domains).toEqual(["www.firm.test", "old-name.test"]);
    expect(output).toContain("firm.test is left as it is");
    expect(await rows("select id from publications")).toEqual([]);
  });

  test("a live site that is unwell fails the deploy, and what the zone did to its page is named", async () => {
    cloudflare.zone.rewrite = (html) =>
      `${html}<script src="https://static.cloudflareinsights.com/beacon.min.js">`;
    cloudflare.zone.health = { status: 503, error: { message: "The setting SITE_URL is not set." } };
    expect(await refusal(...call())).toMatch(
      /api\/health answered 503: The setting[\s\S]+Web Analytics[\s\S]+failed its check/,
    );
  });

  test("a live site that still shows another release fails the deploy", async () => {
    cloudflare.zone.rewrite = (html) => html.replaceAll("/assets/", "/assets/old-");
    expect(await refusal(...call())).toContain("not this release's");
  });

  test("No to one of wrangler's questions is not a success", async () => {
    cloudflare.state.lastDeployedFrom = "api";
    const NODE_OPTIONS = `${cloudflare.env.NODE_OPTIONS} --import=./tests/support/answer-no.ts`;
    expect(await refusal(...call({ NODE_OPTIONS, CI: "false" }))).toContain("this release is not live");
  });

  test("a DATA_SECRET that the data was not written with is refused", async () => {
    const before = cloudflare.state.secrets.DATA_SECRET;
    expect(await refusal(...call({ DATA_SECRET: "x".repeat(40) }))).toContain("is not the one given");
    expect(cloudflare.state.secrets.DATA_SECRET).toBe(before);
  });
});
