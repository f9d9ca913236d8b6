import { type SQL, sql } from "drizzle-orm";
import type { Grouping, Measure } from "#contracts/reports.ts";
// What each lead, download, proposal and win is credited to. It is worked out from the rows each time, so that a
// merge or an erasure shows at once. docs/marketing.md says the rule in words.

/** A row's id where we do not know. An empty one is for what is known to have none. */
export const unknown = "(unknown)";

const lead = sql`select id, contact_id, created_at as at, created_at as traced_from, service, null as paper_id,
  null as currency, 0 as amount_minor from leads where held_reason is null`;

/** Each has the same columns. `traced_from` is the moment from which we look back for its origin. */
const events: Record<Measure, SQL> = {
  downloads: sql`select id, contact_id, created_at as at, created_at as traced_from,
    (select service from publications where publications.id = publication_id) as service, publication_id as paper_id,
    null as currency, 0 as amount_minor from paper_downloads`,
  leads: lead,
  consultations: sql`${lead} and +kind = 'consultation'`,
  // A revision is not another proposal.
  proposals: sql`select deals.id, deals.contact_id, sent_at as at, deals.created_at as traced_from, service, null as paper_id,
    null as currency, 0 as amount_minor from proposals cross join deals on deals.id = deal_id
    where proposals.id = (select first.id from proposals first where first.deal_id = deals.id and first.sent_at is not null
      order by +first.sent_at, +first.id limit 1)`,
  won: sql`select id, contact_id, moved_at as at, created_at as traced_from, service, null as paper_id, currency, amount_minor
    from deals where stage = 'won'`,
};

export const eventsOf = (measure: Measure, start: number | SQL, end: number | SQL): SQL =>
  sql`(select * from (${events[measure]}) where at >= ${start} and at < ${end}) event`;

const theirsSoFar = sql`touch.contact_id = event.contact_id and +touch.created_at <= event.traced_from`;

const saysWhereFrom = sql`(origin ->> 'utmCampaign' is not null or source not in ('Direct', 'Not recorded', 'Added by staff', 'email'))`;

/** From their latest form or download that says where they came from or, failing that, from their latest. */
const fromOrigin = (value: SQL): SQL => sql`(select ${value} from (
    select id, created_at, source, origin from leads touch where ${theirsSoFar}
    union all select id, created_at, source, origin from paper_downloads touch where ${theirsSoFar})
  order by ${saysWhereFrom} desc, created_at desc, id desc limit 1)`;

const landingPage = fromOrigin(sql`origin ->> 'landingPage'`);
const lastPaper = sql`coalesce(event.paper_id,
  (select publication_id from paper_downloads touch where ${theirsSoFar} order by +touch.created_at desc limit 1))`;

/** As SQL, for an `event`. A publication's is its id, or a path that may be one's. */
export const creditedTo: Record<Grouping, SQL> = {
  campaign: sql`coalesce(${fromOrigin(sql`iif(origin is null, null, coalesce(origin ->> 'utmCampaign', ''))`)}, ${unknown})`,
  source: sql`coalesce(${fromOrigin(sql`nullif(source, 'Not recorded')`)}, ${unknown})`,
  landing: sql`coalesce(${landingPage}, ${unknown})`,
  service: sql`coalesce(event.service, '')`,
  publication: sql`coalesce(${lastPaper}, ${landingPage}, ${unknown})`,
};
