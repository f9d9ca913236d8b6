import { sql } from "drizzle-orm";
import { modelUsage } from "./ai/tables.ts";
import { auditLog } from "./audit/tables.ts";
import { failedPreconditions, siteSetup, tallies } from "./db/tables.ts";
import { forgetOldIdempotencyKeys } from "./idempotency/submit-once.ts";
import { idempotencyKeys } from "./idempotency/tables.ts";
import { localMailbox } from "./mail/tables.ts";
import type { Manifest } from "./manifest.ts";
import { countTroubledDeliveries } from "./outbox/admin-routes.ts";
import { isUndelivered } from "./outbox/rows.ts";
import { mailTurn, outbox } from "./outbox/tables.ts";
import { countOldMailBodies, sweepOutbox, wipeOldMailBodies } from "./outbox/upkeep.ts";
import { throttles } from "./throttle/tables.ts";
import { forgetLapsedThrottles } from "./throttle/throttle.ts";

export const platformManifest: Manifest = {
  urgentJobs: { sweepOutbox },
  jobs: { wipeOldMailBodies, forgetLapsedThrottles, forgetOldIdempotencyKeys },
  olderThan: { mailBodyDays: countOldMailBodies },
  attention: { troubledDeliveries: countTroubledDeliveries },
  sealed: [
    {
      table: outbox,
      value: sql`${outbox.payload} ->> 'sealed'`,
      stored: (sealed) => ({ payload: sql`json_set(${outbox.payload}, '$.sealed', ${sealed})` }),
      among: isUndelivered,
    },
  ],
  archive: { tables: [{ table: auditLog }] },
  personalData: [
    {
      table: outbox,
      columns: [outbox.recipient, outbox.envelope, outbox.payload, outbox.lastError, outbox.bounce],
      foundBy: { email: outbox.recipient },
      addressAsOf: outbox.createdAt,
      movedByMerge: outbox.contactId,
      purpose: "Mail that the site has sent",
      // A body with a secret link in it is sealed, and so has no text here.
      exported: {
        status: outbox.status,
        subject: sql`${outbox.payload} ->> 'subject'`,
        text: sql`${outbox.payload} ->> 'text'`,
      },
      // An emergency alert to a colleague, say, is the data of whoever made the report.
      about: outbox.contactId,
      // What we tell others about a form is a copy of it.
      erasedBy: {
        email: outbox.recipient,
        contactId: outbox.contactId,
        formId: outbox.formId,
      },
      // The empty rows stay for a time, or deleting an account would reset the caps on mail to an address.
      blanked: {
        recipient: null,
        envelope: null,
        payload: { subject: "" },
        lastError: null,
        bounce: null,
        status: "cancelled",
      },
    },
    {
      table: localMailbox,
      columns: [
        localMailbox.to,
        localMailbox.cc,
        localMailbox.replyTo,
        localMailbox.subject,
        localMailbox.text,
        localMailbox.html,
      ],
      foundBy: { email: localMailbox.to },
      addressAsOf: localMailbox.createdAt,
      purpose: "Mail caught on a developer's machine",
      exported: { subject: localMailbox.subject },
      erasedBy: { email: [localMailbox.to, localMailbox.replyTo] },
    },
    {
      table: auditLog,
      columns: [auditLog.actorId, auditLog.details, auditLog.address],
      foundBy: { userId: auditLog.actorId, contactId: auditLog.contactId },
      purpose: "Who signed in, and who changed or exported what",
      // In an entry about a contact, the network address is that of the member of staff.
      exported: {
        action: auditLog.action,
        address: sql`iif(${auditLog.contactId} is null, ${auditLog.address}, null)`,
      },
      addressAsOf: auditLog.createdAt,
      movedByMerge: auditLog.contactId,
      // Entries stay, so that no one can hide what they did by deleting their account. A trigger takes out a
      // deleted member's network addresses.
      erasedBy: { contactId: auditLog.contactId, email: sql`${auditLog.details} ->> 'email'` },
      blanked: { contactId: null, details: null },
    },
    { table: siteSetup, columns: [], foundBy: {}, purpose: "Records that set-up has been done" },
    {
      table: idempotencyKeys,
      columns: [],
      foundBy: {},
      purpose: "Keyed hashes by which a repeated form is known",
    },
    { table: mailTurn, columns: [], foundBy: {}, purpose: "Which consumer may call the mail provider" },
    { table: throttles, columns: [], foundBy: {}, purpose: "Short-lived counters under keyed hashes" },
    { table: modelUsage, columns: [], foundBy: {}, purpose: "Each day's count of requests to the model" },
    { table: tallies, columns: [], foundBy: {}, purpose: "Running totals" },
    { table: failedPreconditions, columns: [], foundBy: {}, purpose: "Always empty" },
  ],
};
