import { and, inArray, ne, notInArray, type SQL, sql } from "drizzle-orm";
import type { Permission } from "#contracts/permissions.ts";
import type { TimelineSource } from "#worker/platform/manifest.ts";
import { shownStatus } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import { addresses } from "./tables.ts";

/** A subject tells what the mail is about, so these need more than `leads:read`. Each is the first word of a mail's kind. */
const topics: [Permission, string[]][] = [
  ["deals:read", ["proposal"]],
  ["clients:read", ["company", "file", "finding", "findings"]],
  ["registrants:read", ["webinar"]],
  ["emergencies:read", ["emergency"]],
];
const firstWord = sql`substr(${outbox.kind}, 1, instr(${outbox.kind}, '.') - 1)`;

const mail = (which: SQL): TimelineSource => ({
  table: outbox,
  only: and(
    which,
    sql`${outbox.recipient} in (select email from ${addresses} where person_id = ${outbox.contactId})`,
    ne(outbox.kind, "contact.reply"),
    ne(outbox.status, "cancelled"),
  ),
  // Never the body: it may hold a link that is meant for its recipient alone.
  shows: {
    kind: sql`'mail'`,
    title: sql`${outbox.payload} ->> 'subject'`,
    status: shownStatus,
    text: outbox.bounce,
    mailAt: sql`coalesce(${outbox.sentAt}, ${outbox.firstDueAt}, ${outbox.dueAt})`,
  },
});

export const mailOnTimeline: TimelineSource[] = [
  mail(
    notInArray(
      firstWord,
      topics.flatMap(([, words]) => words),
    ),
  ),
  ...topics.map(([needs, words]) => ({ ...mail(inArray(firstWord, words)), needs })),
];
