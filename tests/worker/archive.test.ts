import { env } from "cloudflare:workers";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { enrol, scriptOf } from "../support/accounts.ts";
import { newClient } from "../support/clients.ts";
import { png } from "../support/images.ts";
import { gatedPaper } from "../support/marketing.ts";
import { succeeding } from "../support/records.ts";
import { account, count, enquiry, password, rows, seed, travel, visitor } from "../support/site.ts";

beforeAll(() => seed());

async function newOwner() {
  const owner = await account("owner");
  const { recoveryCodes } = await enrol(owner);
  const ask = (fields) => owner.post("/api/admin/export", { password, code: recoveryCodes.pop(), ...fields });
  async function download(fields) {
    const { parts } = await succeeding(ask(fields));
    const zips = await Promise.all(parts.map(async ({ url }) => unzipSync((await owner.get(url)).bytes)));
    return zips.map((zip) =>
      Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])),
    );
  }
  return { owner, ask, download };
}

test("it needs the password and a second factor, in person, and its link is for that session and that hour", async () => {
  const bare = await account("owner");
  expect((await bare.post("/api/admin/export", { password })).json.error.message).toContain("second factor");
  expect((await (await scriptOf(bare, ["leads:read"])).post("/api/admin/export", { password })).status).toBe(
    403,
  );
  const { owner, ask } = await newOwner();
  expect([(await ask({ code: undefined })).status, (await ask({ password: "not this one" })).status]).toEqual(
    [403, 403],
  );
  const [{ url }] = (await succeeding(ask())).parts;
  expect((await bare.get(url)).status).toBe(400);
  travel(61);
  expect([
    (await owner.get(url)).status,
    await count("audit_log where action = 'everything.exported'"),
  ]).toEqual([400, 0]);
});

test("it has the records, pages, pieces and media, and no secret; clients' files only if asked, which their log shows", async () => {
  const { owner, download } = await newOwner();
  const { member, ids } = await newClient(owner, { secret: "okapi" });
  await succeeding(owner.post(`/api/admin/companies/${ids.companies}/files?name=../../up`, "Words"));
  const [paper, image] = [await gatedPaper(owner), await succeeding(owner.post("/api/admin/images", png()))];
  await succeeding(visitor().post("/api/enquiries", enquiry({ message: "=cmd() and more words" })));
  const lastInLog = async () =>
    (await member.get(`/api/account/companies/${ids.companies}/log`)).json.items[0].action;

  const [plain] = await download();
  expect(plain["records/leads.csv"]).toContain("'=cmd() and more words");
  expect(plain[`publications/whitepaper/${paper.slug}.md`]).toMatch(/^---\n.*gated: true.*The rest\.$/s);
  expect(plain[`publications/whitepaper/${paper.slug}.pdf`]).toMatch(/^%PDF/);
  expect(plain["pages/privacy-policy.md"]).toContain("## Data We Collect");
  expect(plain).toHaveProperty([image.url.slice(1)]);
  expect(JSON.stringify(plain)).not.toMatch(/okapi|scrypt\$|token=/);
  expect(await lastInLog()).toBe("uploaded");

  const tables = await rows(
    "select name from sqlite_master where type = 'table' and name not glob '_cf*' and name not glob 'sqlite*' order by 1",
  );
  expect(
    tables
      .map(({ name }) => name)
      .filter((name) => !plain[`records/${name}.csv`])
      .join(" "),
  ).toMatchInlineSnapshot(
    `"access_policy account_links api_tokens calendar_feeds conversations d1_migrations data_secret deal_totals do_not_mail do_not_mail_keys exchanges failed_preconditions familiar_networks finding_events findings idempotency_keys import_notes imported_images imported_items invitations key_rotation last_cron_run local_mailbox loose_files mail_turn mailings merged_contacts missing_pages model_usage on_call outbox outside_calendars page_revisions pairs_of_people passkeys passwords publication_slugs recovery_codes revisions search_pages search_spellings search_terms second_factors sessions site_imports site_setup subscription_requests summary_readers tallies throttles webhooks"`,
  );

  await env.FILES.delete(image.url.slice(1));
  const [whole] = await download({ withClients: true });
  expect(whole[`clients/${ids.companies}/${ids.files}/okapi.txt`]).toBe("All about okapi");
  expect(whole[`clients/${ids.companies}/findings-${ids.engagements}.csv`].match(/okapi/g)).toHaveLength(5);
  expect(Object.keys(whole).filter((name) => name.includes("../"))).toEqual([]);
  expect(whole["MISSING.txt"]).toContain(image.url.slice(1));
  expect([await lastInLog(), await count("audit_log where action = 'everything.exported'")]).toEqual([
    "archived",
    2,
  ]);
});

test("a table of many pages comes whole, and many bytes come in parts that hold each file once", async () => {
  const { owner, download } = await newOwner();
  await rows(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 300)
    insert into saved_replies (id, version, title, text) select i, 1, 'Row', printf('%.9000c', 'x') from n`);
  const names = async () => (await download()).map((zip) => Object.keys(zip));
  await succeeding(owner.post("/api/admin/images", png()));
  const [before] = await names();
  await rows("update publications set pdf = json_set(pdf, '$.bytes', 3e9) where pdf is not null");
  const parts = await names();
  expect(parts.length).toBeGreaterThan(1);
  expect(new Set(parts.flat())).toEqual(new Set(before));
  expect(parts.flat().filter((name) => name !== "MISSING.txt")).toHaveLength(
    before.filter((name) => name !== "MISSING.txt").length,
  );
  expect((await download())[0]["records/saved_replies.csv"].match(/,Row,/g)).toHaveLength(300);
});
