import { and, eq, gt, sql } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import { asForm } from "#worker/features/contacts/index.ts";
import { readTally } from "#worker/platform/db/tallies.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { settleLeads } from "./change-leads.ts";
import { sendLeadDigest } from "./digest.ts";
import { isUnanswered } from "./filters.ts";
import { countHeldBefore, deleteOldHeldLeads, sendHeldDigest } from "./held-leads.ts";
import { postEnquiry } from "./routes.ts";
import { leads } from "./tables.ts";

export const manifest: Manifest = {
  jobs: { deleteOldHeldLeads, sendHeldDigest, sendLeadDigest },
  olderThan: { heldSpamDays: countHeldBefore },
  attention: {
    unansweredLeads: (db) => {
      const snoozed = db.$count(leads, and(gt(leads.snoozedUntil, new Date()), sql`+(${isUnanswered})`));
      return db
        .select({ total: sql<number>`(${readTally(db, "unanswered")}) - ${snoozed}` })
        .from(sql`(select 1)`);
    },
    heldLeads: (db) => readTally(db, "held"),
  },
  plainPosts: [{ path: paths.sendEnquiry, page: paths.contact, post: postEnquiry }],
  timeline: [
    {
      table: leads,
      only: sql`+${leads.kind} = 'enquiry' and not ${leads.byMail}`,
      shows: { kind: leads.kind, title: leads.service, text: leads.message },
    },
  ],
  onDoNotContact: (db, contactId) => [settleLeads(db, eq(leads.contactId, contactId), { replied: false })],
  archive: { tables: [{ table: leads }] },
  personalData: [
    {
      table: leads,
      columns: [
        leads.kind,
        leads.status,
        leads.source,
        leads.name,
        leads.email,
        leads.phone,
        leads.company,
        leads.message,
        leads.attachment,
        leads.searchKey,
        leads.preferredDate,
        leads.timeZone,
        leads.service,
        leads.origin,
        leads.consentedAt,
        leads.consentWording,
      ],
      ...asForm(leads, sql`iif(${leads.kind} = 'enquiry', 'Enquiry', 'Consultation')`),
      purpose: "Enquiries and consultation requests",
    },
  ],
};
