import { and, inArray, ne, notInArray, type SQL, sql } from "drizzle-orm";
import type { Permission } from "#contracts/permissions.ts";
import type { TimelineSource } from "#worker/platform/manifest.ts";
import { shownStatus } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import { addresses } from "./tables.ts";

/** By the first word of their kinds: mails whose subjects say what `leads:read` alone may not know. */
const guarded: [Permission, string[]][] = [
  ["deals:read", ["proposal"]],
  ["clients:read", ["company", "file", "finding"]],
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
      guarded.flatMap(([, words]) => words),
    ),
  ),
  ...guarded.map(([needs, words]) => ({ ...mail(inArray(firstWord, words)), needs })),
];
