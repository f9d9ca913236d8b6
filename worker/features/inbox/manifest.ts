import { eq, type SQL, sql } from "drizzle-orm";
import { entries } from "#worker/features/desk/tables.ts";
import { replyMailbox } from "#worker/platform/mail/reply-address.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { shownStatus } from "#worker/platform/outbox/rows.ts";
import { archivedAttachments, deleteLooseFiles, fileKey, filesOf } from "./attachments.ts";
import { attachments, looseFiles, messages, savedReplies, signatures } from "./tables.ts";
import { countUnsorted, countUnsortedBefore, deleteOldUnsorted } from "./unsorted.ts";

const ofItsMail = (field: SQL): SQL =>
  sql`(select ${field} from outbox where subject_key = 'reply:' || contact_entries.id)`;

export const manifest: Manifest = {
  jobs: { deleteOldUnsorted, deleteLooseFiles },
  olderThan: { heldSpamDays: countUnsortedBefore },
  attention: { unsortedMail: countUnsorted },
  timeline: [
    {
      needs: "inbox:read",
      table: messages,
      shows: {
        kind: sql`iif(automatic = 'colleague', 'colleague-mail', coalesce('automatic-' || automatic, 'answer'))`,
        title: messages.subject,
        text: messages.text,
        author: messages.senderName,
        more: sql`json_object('threadId', thread_id, 'sender', sender, 'writtenTo', written_to, 'others', json(others),
          'hasFolded', json(iif(folded is null, 'false', 'true')), 'files', json(${filesOf(sql`messages.id`)}))`,
      },
    },
    {
      needs: "inbox:read",
      table: entries,
      only: eq(entries.kind, "reply"),
      shows: {
        kind: entries.kind,
        title: entries.subject,
        text: entries.text,
        status: ofItsMail(shownStatus),
        author: sql`(select full_name from users where users.id = author_id)`,
        more: sql`json_object('threadId', coalesce(thread_id, contact_entries.id), 'others', json(coalesce(cc, '[]')),
          'problem', ${ofItsMail(sql`coalesce(bounce, last_error)`)}, 'files', json(${filesOf(sql`contact_entries.id`)}))`,
      },
    },
  ],
  endsWithOldKeys: async (runtime) => [
    replyMailbox(runtime) !== null &&
      "Reply addresses in earlier mail. An answer to one will wait under Unsorted mail.",
  ],
  archive: {
    tables: [{ table: messages }, { table: attachments }, { table: savedReplies }, { table: signatures }],
    files: archivedAttachments,
  },
  personalData: [
    {
      table: messages,
      columns: [
        messages.sender,
        messages.senderName,
        messages.writtenTo,
        messages.others,
        messages.subject,
        messages.text,
        messages.folded,
      ],
      foundBy: { contactId: messages.contactId, email: messages.sender },
      addressAsOf: messages.createdAt,
      movedByMerge: messages.contactId,
      purpose: "Mail that was sent to us",
    },
    {
      table: attachments,
      columns: [attachments.name, attachments.type, attachments.bytes],
      foundBy: {
        contactId: attachments.contactId,
        parent: { column: attachments.messageId, table: messages },
      },
      movedByMerge: attachments.contactId,
      file: sql`${fileKey("")} || attachments.id`,
      purpose: "Files attached to that mail, and to our replies",
    },
    {
      table: signatures,
      columns: [signatures.text],
      foundBy: { userId: signatures.userId },
      purpose: "A colleague's signature for replies",
    },
    { table: savedReplies, columns: [], foundBy: {}, purpose: "The team's standard replies" },
    { table: looseFiles, columns: [], foundBy: {}, purpose: "The ids of files that are about to be deleted" },
  ],
};
