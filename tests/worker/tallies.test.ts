import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { sampleRows } from "../../scripts/bench/sample-rows.ts";
import { rows } from "../support/site.ts";

const counts = {
  invoices: "'' as label, count(*) as total from invoices",
  emergencies: "'' as label, count(*) as total from emergencies",
  suggestions: "'' as label, count(*) as total from topic_suggestions",
  subscribers: "'' as label, count(subscribed_at) as total from contacts",
  users: "role as label, count(*) as total from users group by 1",
  registrations: "webinar_id as label, count(*) as total from webinar_registrations group by 1",
  attending: "webinar_id as label, sum(cancelled_at is null) as total from webinar_registrations group by 1",
};

async function expectTalliesToAgree() {
  for (const [name, count] of Object.entries(counts))
    expect(await rows("select label, total from tallies where name = ? and total", name), name).toEqual(
      await rows(`select ${count}`),
    );
}

test("running totals start from the rows of the first release, and follow every change", async () => {
  await reset();
  await applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, 2));
  await rows(
    `insert into webinars (id, created_at, slug, title, description, presenter, search_key, published, starts_at, minutes)
      values ('w', 0, 'w', 'Sample', '', '', '', 1, 0, 30)`,
  );
  // That release's invoices named no contact, and it had no companies.
  for (const insert of sampleRows(50).filter((one) => !/into (compan|deals|tasks|engagements)/.test(one)))
    await rows(insert.replace(/number, contact_id,(.*?, i, )printf\(.*?, i\), /s, "number,$1"));
  await rows("update webinar_registrations set cancelled_at = 1 where email like 'person-10@%'");
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  await expectTalliesToAgree();

  for (const insert of sampleRows(100, 50)) await rows(insert);
  await rows("update users set role = 'staff' where email like 'person-2%'");
  await rows("update contacts set subscribed_at = iif(subscribed_at, null, 1) where email like 'person-3%'");
  await rows(
    "update webinar_registrations set cancelled_at = iif(cancelled_at, null, 1) where email < 'person-4'",
  );
  await expectTalliesToAgree();

  for (const table of [
    "invoices",
    "emergencies",
    "topic_suggestions",
    "webinar_registrations",
    "users",
    "leads",
    "contacts",
  ])
    await rows(`delete from ${table} where email like 'person-3%' or email like 'person-5%'`);
  await expectTalliesToAgree();
});
