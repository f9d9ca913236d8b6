import { type SQL, sql } from "drizzle-orm";
import { asCampaignTag } from "#contracts/campaign.ts";
import { anyOne, type ConditionField, type Rules } from "#contracts/segments.ts";

// Each condition, as a test of a row of `contacts`.

const has = (table: string, where: SQL): SQL =>
  sql`exists (select 1 from ${sql.identifier(table)} theirs where theirs.contact_id = contacts.id and ${where})`;

const inAny = (tables: string[], where: SQL): SQL =>
  sql`(${sql.join(
    tables.map((table) => has(table, where)),
    sql` or `,
  )})`;

const isNamed = (column: SQL, value: string): SQL =>
  value === anyOne ? sql`true` : sql`${column} = ${value}`;

/** As it was typed, or as a campaign link spells it. */
const isTagged = (column: SQL, value: string): SQL =>
  sql`lower(${column}) in (lower(${value}), ${asCampaignTag(value)})`;

const tests: Record<ConditionField, (value: string) => SQL> = {
  tag: (value) => has("contact_tags", sql`tag = ${value.normalize("NFC").toLowerCase()}`),
  stage: (value) => sql`contacts.stage is ${value}`,
  service: (value) => inAny(["leads", "deals"], sql`+service = ${value}`),
  company: (value) =>
    sql`(instr(lower(coalesce(contacts.company, '')), lower(${value})) or ${has("company_members", sql`instr(lower((select name from companies where companies.id = company_id)), lower(${value}))`)})`,
  source: (value) => inAny(["leads", "paper_downloads"], isTagged(sql`source`, value)),
  campaign: (value) => inAny(["leads", "paper_downloads"], isTagged(sql`origin ->> 'utmCampaign'`, value)),
  // The meeting is elsewhere, so we know only who had a place, and whom staff have marked as absent.
  webinar: (value) =>
    has(
      "webinar_registrations",
      sql`${isNamed(sql`+webinar_id`, value)} and cancelled_at is null and not missed and exists (select 1 from webinars
      where webinars.id = webinar_id and webinars.cancelled_at is null and starts_at between theirs.created_at - minutes * 60000 and ${Date.now()})`,
    ),
  paper: (value) => has("paper_downloads", isNamed(sql`publication_id`, value)),
  activity(days) {
    // A number of our own, written in so that it takes no parameter for each table.
    const lately = sql.raw(`+created_at >= ${Date.now() - Number(days) * 86_400_000}`);
    return sql`(${inAny(["leads", "paper_downloads", "webinar_registrations", "topic_suggestions", "emergencies"], lately)}
      or ${has("messages", sql`${lately} and automatic is null`)})`;
  },
};

export const hasTag = tests.tag;

export function meets({ match, conditions }: Rules): SQL {
  const each = conditions.map(({ field, not, value }) =>
    not ? sql`not (${tests[field](value)})` : tests[field](value),
  );
  return sql`(${sql.join(each, match === "all" ? sql` and ` : sql` or `)})`;
}
