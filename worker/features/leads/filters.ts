import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { DeskQuery, Stage } from "#contracts/desk.ts";
import { inPipeline } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { hasDigits, matchesSearch } from "#worker/platform/db/search.ts";
import { type Lead, leads } from "./tables.ts";

export const isHeld = isNotNull(leads.heldReason);

export const isUnanswered = sql`${leads.needsReply} and ${leads.heldReason} is null`;

export const isSnoozed = (): SQL => sql`coalesce(${leads.snoozedUntil}, 0) > ${Date.now()}`;

export const waitingSince = sql`coalesce(${leads.waitsAgainSince}, ${leads.createdAt})`.mapWith(
  leads.createdAt,
);

export function isOpen(kind: Lead["kind"]): SQL | undefined {
  return and(eq(leads.kind, kind), isNull(leads.heldReason));
}

export function matching(q: string | undefined): SQL | undefined {
  return matchesSearch(q, [leads.searchKey, leads.message], (digits) => hasDigits(leads.phone, digits));
}

/** One of the admin area's three lists of leads, as its search and filters leave it. */
export function leadList(list: Lead["kind"] | "held", filters: DeskQuery) {
  const pipeline = inPipeline(filters);
  return {
    table: leads,
    tally: list,
    where: list === "held" ? isHeld : isOpen(list),
    narrowedBy: and(
      matching(filters.q),
      list === "consultation" && filters.status ? eq(leads.status, filters.status) : undefined,
      filters.service ? eq(leads.service, filters.service) : undefined,
      pipeline && sql`${leads.contactId} in (select id from ${contacts} where ${pipeline})`,
    ),
  };
}

/** A field of any query on leads. */
export const contactStage = sql<Stage | null>`(select stage from contacts where contacts.id = leads.contact_id)`;
