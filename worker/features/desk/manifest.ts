import { ne, sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { entries, pairs } from "./tables.ts";

export const manifest: Manifest = {
  timeline: [
    {
      table: entries,
      only: ne(entries.kind, "reply"),
      shows: {
        kind: entries.kind,
        text: entries.text,
        author: sql`(select full_name from users where users.id = author_id)`,
      },
    },
  ],
  archive: { tables: [{ table: entries }] },
  personalData: [
    {
      table: entries,
      columns: [entries.kind, entries.subject, entries.cc, entries.text],
      foundBy: { contactId: entries.contactId },
      movedByMerge: entries.contactId,
      purpose: "Staff notes, calls and replies",
    },
    {
      table: pairs,
      columns: [],
      foundBy: { contactId: pairs.contactId },
      movedByMerge: pairs.contactId,
      purpose: "The ids of people who may be the same, or are known not to be",
    },
  ],
};
