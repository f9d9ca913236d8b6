import { and, gt, type SQL, sql } from "drizzle-orm";
import { outbox } from "./tables.ts";

interface MailCap {
  most: number;
  hours: number;
  /** The one that finds these mails. Named, since SQLite might take another that also fits and read far more. */
  index: "outbox_contact" | "outbox_form_id" | "outbox_subject";
}

/** For a mail's `onlyIf`: there is room for one more among the recent mails that match. */
export function hasRoomForMail({ most, hours, index }: MailCap, ...alike: SQL[]): SQL {
  const recent = and(...alike, gt(outbox.createdAt, new Date(Date.now() - hours * 3_600_000)));
  return sql`(select count(*) from ${outbox} indexed by ${sql.raw(index)} where ${recent}) < ${most}`;
}
