import { hash, randomBytes } from "node:crypto";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { URI } from "otpauth";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { deliverMail } from "../../scripts/bench/deliver-mail.ts";
import { backupOf, knownOf } from "../releases/read.ts";
import { refusal, succeed } from "../support/command.ts";
import { calendarOf, meeting } from "../support/published-calendars.ts";
import { startCloudflare } from "../support/stand-ins/cloudflare.ts";
import { startStandIns } from "../support/stand-ins/server.ts";
import { owner, startSite } from "../support/start-site.ts";

const root = mkdtempSync(join(tmpdir(), "backup-"));
const at = (name) => join(root, name);
const site = (name, env = {}) => ({ STATE_DIR: at(name), ...env });
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));

// What tools that split or escape SQL get wrong, in a text five times as long as D1 allows a statement.
const line = 'O\'Brien; 李明 \\n -- /* BEGIN TRANSACTION; END; ?1 "😀"\n\n';
const article = line.repeat(Math.floor(500_000 / Buffer.byteLength(line)));
const noise = sharp(randomBytes(900 * 600 * 3), { raw: { width: 900, height: 600, channels: 3 } });

function client(url) {
  let Cookie = "";
  return async (path, body, method = body ? "POST" : "GET") => {
    const json = body && !Buffer.isBuffer(body);
    const response = await fetch(url + path, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: { Cookie, "Content-Type": "application/json" },
    });
    Cookie =
      response.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; ") || Cookie;
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.headers.get("Content-Type").includes("json")
      ? response.json()
      : Buffer.from(await response.arrayBuffer());
  };
}

/** Every table's rows, every index, view and trigger, read with none of the code under test. */
function contentsOf(file) {
  const db = new DatabaseSync(file);
  const schema = db
    .prepare("select type, name, sql from sqlite_master where name not glob '_cf_*' order by name")
    .all();
  const contents = schema.map(({ type, name, sql }) => {
    const select = type === "table" ? db.prepare(`select * from "${name}"`) : undefined;
    select?.setReadBigInts(true);
    return { name, sql, rows: select?.all() };
  });
  db.close();
  return contents;
}

const databaseOf = (name) =>
  globSync(join(at(name), "v3/d1/*/*.sqlite")).find((file) => !file.endsWith("metadata.sqlite"));
const manifestOf = (name) => JSON.parse(readFileSync(join(at(name), "manifest.json"), "utf8"));
const secretOf = (file) => JSON.parse(readFileSync(file, "utf8")).DATA_SECRET;

function alteredBackup(name, change) {
  cpSync(at("backup"), at(name), { recursive: true });
  const manifest = manifestOf(name);
  const file = join(at(name), "database.sqlite");
  change(manifest, file);
  manifest.database = hash("sha256", readFileSync(file));
  writeFileSync(join(at(name), "manifest.json"), JSON.stringify(manifest));
  return at(name);
}

const secret = "known-only-to-the-client";

const original = {};
const standIns = await startStandIns();
afterAll(standIns.close);

beforeAll(async () => {
  const running = await startSite(site("original", { SETUP_TOKEN: "token" }));
  try {
    const ask = client(running.url);
    await ask("/api/auth/setup", { ...owner, token: "token" });
    const piece = { type: "article", title: "A long one", content: article, status: "published" };
    original.piece = await ask("/api/admin/content", piece);
    await ask("/api/admin/media?name=Noise.jpg&alt=Noise", await noise.jpeg().toBuffer());
    original.library = await ask("/api/admin/media");
    const { src, srcSet } = original.library.items[0].picture;
    const addresses = [src, ...srcSet.match(/\/media\S+/g)];
    original.images = await Promise.all(addresses.map(async (url) => [url, await ask(url)]));
    await ask(
      "/api/admin/site/firm",
      { ...(await ask("/api/admin/site/firm")), phone: "+44 113 496 0999" },
      "PUT",
    );
    await ask("/api/admin/site/proof", { kind: "profile", name: "Zoë Sample", image: src });
    await ask("/api/admin/pages", { title: "Team", status: "published", blocks: [{ type: "people" }] });
    await ask("/api/admin/redirects", { from: "/staff", to: "/team" });
    const calendar = `${standIns.url}/calendar/owner`;
    const text = calendarOf(meeting(Date.now() + 86_400_000));
    await fetch(`${calendar}/feed`, { method: "PUT", body: JSON.stringify({ text }) });
    const hours = { ...(await ask("/api/admin/me/availability")), calendarUrls: [`${calendar}/private.ics`] };
    await ask("/api/admin/me/availability", { ...hours, dailyLimit: 3 }, "PUT");
    // All of them, or the cron might typeset one between the two backups.
    original.papers = (await ask("/api/publications?type=whitepaper")).items;
    for (const { path } of original.papers) await ask(`${path}.pdf`);
    for (const name of ["Zoë", "O'Brien"])
      await ask("/api/enquiries", {
        name,
        email: `${name.length}@example.com`,
        message: line,
        consent: true,
      });
    await deliverMail(running, {
      from: "zoe@example.com",
      to: "desk@example.com",
      text: "A mail",
      file: line,
    });
    const { id: companyId } = await ask("/api/admin/companies", { name: "Sample Ltd" });
    const engagement = await ask("/api/admin/engagements", { companyId, title: "A test" });
    original.finding = await ask(`/api/admin/engagements/${engagement.id}/findings`, {
      title: secret,
      severity: "low",
    });
    original.report = await ask(
      `/api/admin/companies/${companyId}/files?name=${secret}`,
      Buffer.from(secret),
    );
    const people = Array.from({ length: 6000 }, (_, n) => `person-${n}@example.com,Person ${n}`);
    await ask("/api/admin/contacts/import", Buffer.from(["email,name", ...people].join("\n")));
    original.app = URI.parse((await ask("/api/account/totp", { password: owner.password })).uri);
    await ask("/api/account/totp/confirm", { code: original.app.generate() });
    await vi.waitUntil(async () => (await ask("/api/admin/status")).outbox.due === 0, { timeout: 30_000 });
    await succeed("backup", [at("while-running")], site("original"));
  } finally {
    await running.stop();
  }
  await succeed("backup", [at("backup")], site("original"));
  original.contents = contentsOf(databaseOf("original"));
  original.secret = secretOf(join(at("original"), "secrets.json"));
}, 180_000);

describe("a local site", () => {
  test("has no client's file or finding in clear, in its state or its backup", () => {
    const files = globSync([join(at("original"), "v3/**"), join(at("backup"), "**")], {
      withFileTypes: true,
    }).filter((one) => one.isFile());
    const holding = (text) =>
      files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text));
    expect(holding("Sample Ltd").length).toBeGreaterThan(1);
    expect(holding(secret)).toEqual([]);
  });

  test("is restored whole into a new one, where the owner's second factor still works", async () => {
    const unused = await startSite(site("copy"));
    await (await fetch(`${unused.url}/no-such-page`)).text();
    await unused.stop();
    await succeed("restore", [at("backup")], site("copy"));
    expect(contentsOf(databaseOf("copy"))).toEqual(original.contents);

    const running = await startSite(site("copy"));
    try {
      const ask = client(running.url);
      await ask("/api/auth/login", {
        ...owner,
        code: original.app.generate({ timestamp: Date.now() + 30_000 }),
      });
      expect((await ask(`/api/admin/content/${original.piece.id}`)).content === article).toBe(true);
      expect(String(await ask(`/api/admin/files/${original.report.id}`))).toBe(secret);
      expect((await ask(`/api/admin/findings/${original.finding.id}`)).title).toBe(secret);
      expect(String(await ask("/staff"))).toContain("Zoë Sample");
      expect(String(await ask("/emergency"))).toContain("+44 113 496 0999");
      const { files } = await ask(`/api/admin/messages/${(await ask("/api/admin/unsorted")).items[0].id}`);
      expect(String(await ask(`/api/admin/attachments/${files[0].id}`))).toBe(line);
      expect(original.images).toHaveLength(4);
      for (const [url, bytes] of original.images) expect((await ask(url)).equals(bytes)).toBe(true);
      const { dailyLimit, calendars } = await ask("/api/admin/me/availability");
      const calendar = await ask(`/api/admin/me/calendars/${calendars[0].id}/read`, {});
      expect([dailyLimit, calendar.busyTimes, calendar.problem]).toEqual([3, 1, null]);
      await ask("/api/enquiries", { name: "New", email: "new@example.com", message: line, consent: true });
      expect((await ask("/api/admin/enquiries")).total).toBe(3);
      expect((await ask("/api/admin/contacts")).total).toBe(6003);
      expect(await ask("/api/admin/status")).toMatchObject({ pendingMigrations: [], settingProblems: [] });
    } finally {
      await running.stop();
    }
  });

  test("is not overwritten once it has data", async () => {
    const before = contentsOf(databaseOf("copy"));
    expect(await refusal("restore", [at("backup")], site("copy"))).toMatch(
      /is not empty: it has rows in .*leads/,
    );
    expect(contentsOf(databaseOf("copy"))).toEqual(before);
  });

  test("is backed up first when it is replaced", async () => {
    const before = contentsOf(databaseOf("copy"));
    const [, safety] = /Backed up .+ to (.+): /.exec(
      await succeed("restore", [at("backup"), "--replace"], site("copy")),
    );
    const saved = contentsOf(join(safety, "database.sqlite"));
    rmSync(safety, { recursive: true });
    expect(saved).toEqual(before);
    expect(contentsOf(databaseOf("copy"))).toEqual(original.contents);
  });
});

describe("a backup", () => {
  test("can be made while the site runs, and holds no secret", () => {
    expect(manifestOf("while-running").files).toEqual(manifestOf("backup").files);
    expect(manifestOf("backup").files).toHaveLength(
      original.papers.length +
        original.images.length +
        ["site.json", "an attachment", "a client's file"].length,
    );
    for (const file of ["manifest.json", "database.sqlite"])
      expect(readFileSync(join(at("while-running"), file)).includes(original.secret)).toBe(false);
  });

  test("from release 750953f is restored whole, and is then what that release's own database becomes", async () => {
    const [folder, { settings, image }] = [backupOf("750953f"), knownOf("750953f")];
    await succeed("restore", [resolve(folder)], site("upgraded", { DATA_SECRET: settings.DATA_SECRET }));
    const restored = contentsOf(databaseOf("upgraded"));
    const rowsIn = (contents, table) => contents.find(({ name }) => name === table).rows;
    expect(rowsIn(restored, "d1_migrations").map(({ name }) => name)).toEqual(
      readdirSync("migrations").filter((name) => name.endsWith(".sql")),
    );

    const released = contentsOf(join(folder, "database.sqlite")).filter(({ rows }) => rows);
    expect(released.filter(({ rows }) => rows.length === 0).map(({ name }) => name)).toEqual([
      "failed_preconditions",
    ]);
    for (const { name, rows } of released.filter(({ name }) => name !== "sqlite_sequence")) {
      const kept = rows.map(({ password_hash, short_password, ...row }) => expect.objectContaining(row));
      expect(rowsIn(restored, name), name).toEqual(expect.arrayContaining(kept));
    }
    expect(
      rowsIn(restored, "passwords")
        .map(({ hash }) => hash)
        .sort(),
    ).toEqual(
      rowsIn(released, "users")
        .map(({ password_hash }) => password_hash)
        .sort(),
    );

    // The release's database in the restored one's place, for the start of a site to migrate.
    const file = databaseOf("upgraded");
    for (const part of globSync(`${file}*`)) rmSync(part);
    cpSync(join(folder, "database.sqlite"), file);
    // Its webhook was a stand-in, whose port may be anyone's now.
    const db = new DatabaseSync(file);
    db.exec("delete from webhooks; delete from outbox where webhook_id is not null");
    db.close();
    const running = await startSite(site("upgraded"));
    const picture = await client(running.url)(image).finally(() => running.stop());
    expect(picture.toString("hex")).toMatch(/^ffd8ff/);
    // Less what the cron changes in a site that runs.
    const opened = contentsOf(file);
    for (const table of ["addresses", "bookings", "invoices", "pairs_of_people", "passwords", "users"])
      expect(rowsIn(opened, table), table).toEqual(rowsIn(restored, table));
    expect(opened.map(({ name }) => name)).toEqual(restored.map(({ name }) => name));
  });

  const addMigration = (_, file) => {
    const db = new DatabaseSync(file);
    db.exec("insert into d1_migrations (name) values ('9999_later.sql')");
    db.close();
  };
  test.each([
    ["from a later release", addMigration, "9999_later.sql"],
    ["in another format", (manifest) => Object.assign(manifest, { format: 2 }), "format 2"],
    [
      "with a damaged file",
      ({ files }, file) => writeFileSync(join(file, "../files", files[0].sha256), "?"),
      "damaged",
    ],
  ])("%s is refused before the site is touched", async (name, change, reason) => {
    expect(await refusal("restore", [alteredBackup(name, change)], site("untouched"))).toContain(reason);
    expect(existsSync(at("untouched"))).toBe(false);
  });

  test("needs its DATA_SECRET on another machine, unless that is given up", async () => {
    const folder = alteredBackup("moved", (manifest) =>
      Object.assign(manifest, { secretsFile: at("gone.json") }),
    );
    expect(await refusal("restore", [folder], site("elsewhere"))).toContain("needs the DATA_SECRET");
    await succeed("restore", [folder, "--without-secret"], site("elsewhere"));
    expect(secretOf(join(at("elsewhere"), "secrets.json"))).not.toBe(original.secret);
  });

  test("never overwrites a folder", async () => {
    mkdirSync(at("taken/by-something"), { recursive: true });
    expect(await refusal("backup", [at("taken")], site("original"))).toContain("already exists");
  });
});

test("a release's site has its keys rotated and retired, and its backup from before still restores", async () => {
  const { settings, password, authenticator } = knownOf("750953f");
  const [folder, env] = [resolve(backupOf("750953f")), site("rotated")];
  const file = join(at("rotated"), "secrets.json");
  async function runAndSignIn() {
    const db = new DatabaseSync(databaseOf("rotated"));
    // Its webhook was a stand-in, whose port may be anyone's now.
    db.exec(
      "delete from webhooks; delete from outbox where webhook_id is not null; update second_factors set last_step = 0",
    );
    db.close();
    const running = await startSite(env);
    try {
      for (const _ of [1, 2]) await fetch(`${running.url}/cdn-cgi/local/scheduled`);
      await client(running.url)("/api/auth/login", {
        email: owner.email,
        password,
        code: URI.parse(authenticator).generate(),
      });
    } finally {
      await running.stop();
    }
  }
  await succeed("restore", [folder], { ...env, DATA_SECRET: settings.DATA_SECRET });
  await succeed("rotate-keys", [], env);
  await runAndSignIn();
  expect(await succeed("rotate-keys", ["--retire"], env)).toMatch(/unsubscribe links.*Nothing was changed/s);
  expect(secretOf(file)).toBe(settings.DATA_SECRET);
  await succeed("rotate-keys", ["--retire", "--yes"], env);
  expect(readFileSync(file, "utf8")).not.toContain(settings.DATA_SECRET);
  await runAndSignIn();

  const [newest, before] = [secretOf(file), globSync("backups/*")];
  expect(await succeed("restore", [folder, "--replace"], env)).toContain("a rotation is now under way");
  for (const made of globSync("backups/*")) if (!before.includes(made)) rmSync(made, { recursive: true });
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({
    DATA_SECRET: settings.DATA_SECRET,
    NEXT_DATA_SECRET: newest,
  });
  await runAndSignIn();
});

describe("a deployed site, against a stand-in for Cloudflare,", () => {
  let cloudflare;
  beforeAll(async () => {
    cloudflare = await startCloudflare();
  }, 60_000);
  afterAll(() => cloudflare.close());

  test("keeps a lead that arrives just before the restore would overwrite it", async () => {
    const { rows, intercept, env } = cloudflare;
    await rows("create table leads (id text)");
    intercept(
      async (call) => void (call === "PUT /upload" && (await rows("insert into leads values ('new')"))),
    );
    expect(await refusal("restore", [at("backup"), "--remote"], env)).toContain("site_is_not_empty");
    expect(await rows("delete from leads returning id")).toEqual([{ id: "new" }]);
  });

  test("is restored, and backed up as it was at one instant although it is in use", async () => {
    const { state, rows, intercept, env } = cloudflare;
    intercept(() => undefined);
    Object.assign(state, { worker: {}, secrets: { DATA_SECRET: "the new Worker's own" } });
    await succeed("restore", [at("backup"), "--remote"], env);
    expect([state.secrets.DATA_SECRET, secretOf(env.SECRETS_FILE)]).toEqual([
      original.secret,
      original.secret,
    ]);

    let pages = 0;
    intercept(async (_, json) => {
      if (!json.sql?.includes("rowid >") || ++pages > 1) return undefined;
      await rows("delete from leads");
      return { status: 503 };
    });
    await succeed("backup", [at("from-remote"), "--remote"], env);
    expect(contentsOf(join(at("from-remote"), "database.sqlite"))).toEqual(original.contents);
    expect(manifestOf("from-remote").files).toEqual(manifestOf("backup").files);
    expect(await rows("select id from leads")).toEqual([]);
    expect(await rows("select name from sqlite_master where name glob '_[br]*'")).toEqual([]);
  });

  test("has its keys rotated and retired, though each step is cut short once", async () => {
    const { state, rows, intercept, env } = cloudflare;
    const run = (outcome, ...flags) => outcome("rotate-keys", ["--remote", ...flags], env);
    const failing = (isIt) =>
      intercept(async (call, json) => (isIt(call, json) ? { status: 400 } : undefined));
    state.secrets.SESSION_SECRET = "one that no file holds";

    failing((_, json) => json.name === "NEXT_DATA_SECRET");
    await run(refusal);
    const { NEXT_SESSION_SECRET } = state.secrets;
    expect(await run(refusal, "--retire", "--yes")).toContain("has not run with the new keys");
    intercept(() => undefined);
    await run(succeed);
    const { NEXT_DATA_SECRET } = state.secrets;
    expect(state.secrets).toEqual({
      DATA_SECRET: original.secret,
      SESSION_SECRET: "one that no file holds",
      NEXT_SESSION_SECRET,
      NEXT_DATA_SECRET,
    });

    const stale = { ...env, SECRETS_FILE: at("another-clone.json"), NEXT_DATA_SECRET: original.secret };
    expect(await refusal("rotate-keys", ["--remote"], stale)).toContain("does not hold its keys");

    // As the cron would.
    await rows("update key_rotation set checked_at = 1, resealed = true, ending = '[]'");
    failing((call) => call.startsWith("DELETE"));
    await run(refusal, "--retire", "--yes");
    intercept(() => undefined);
    await run(succeed, "--retire", "--yes");
    expect(state.secrets).toEqual({ DATA_SECRET: NEXT_DATA_SECRET, SESSION_SECRET: NEXT_SESSION_SECRET });
    expect(JSON.parse(readFileSync(env.SECRETS_FILE, "utf8"))).toEqual({ DATA_SECRET: NEXT_DATA_SECRET });
    expect(await rows("select action from audit_log where action = 'keys.retired'")).toHaveLength(1);
  });
});
