import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { stages } from "#contracts/desk.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/**
 * Every address that a person has or had. A person is an id, which their addresses, their records, their account
 * and their contact share. Triggers add a contact's first address, and join an account to its person.
 */
export const addresses = sqliteTable(
  "addresses",
  {
    personId: text("person_id").notNull(),
    email: text("email").notNull(),
    /** Null while it is theirs. */
    leftAt: instant("left_at"),
    /** Their account sees what came by this address up to then. Null is no limit, and 1970 is nothing. */
    accessUntil: instant("access_until"),
  },
  (table) => [
    uniqueIndex("addresses_present").on(table.email).where(sql`${table.leftAt} is null`),
    index("addresses_former").on(table.email, table.leftAt).where(sql`${table.leftAt} is not null`),
    index("addresses_person").on(table.personId),
  ],
);
export type Address = typeof addresses.$inferSelect;

/** What the desk knows of a person. Someone who has only opened an account has none. */
export const contacts = sqliteTable(
  "contacts",
  {
    id: id(),
    createdAt: createdAt(),
    /** The address that staff write to. Like every other, it is trimmed and in lower case. */
    email: text("email").notNull().unique(),
    name: text("name"),
    company: text("company"),
    /** From staff or an import. Without it, their page shows the number on their newest form. */
    phone: text("phone"),
    searchKey: text("search_key").notNull(),
    /** When they confirmed that they want the newsletter, or staff attested to it. */
    subscribedAt: instant("subscribed_at"),
    /** The address that they agreed for, if that is not `email`. */
    subscribedEmail: text("subscribed_email"),
    consentSource: text("consent_source", { enum: ["form", "import"] }),
    /** Set when the source is an import. */
    attestationId: text("attestation_id"),
    /** While this is set, only their own confirmation can subscribe them. */
    unsubscribedAt: instant("unsubscribed_at"),
    /** While this is set, a trigger keeps mail to them out of the outbox. */
    doNotContactAt: instant("do_not_contact_at"),
    /** Null for someone who has never been a lead. */
    stage: text("stage", { enum: stages }),
    /** A trigger clears it when that account leaves the staff. */
    assigneeId: text("assignee_id"),
    /** A calendar day. */
    followUpOn: text("follow_up_on"),
  },
  (table) => [
    index("contacts_stage").on(table.stage, table.id).where(sql`${table.stage} is not null`),
    index("contacts_lead_age").on(table.createdAt).where(sql`${table.stage} is not null`),
    index("contacts_assignee").on(table.assigneeId, table.id).where(sql`${table.assigneeId} is not null`),
    index("contacts_follow_up").on(table.followUpOn).where(sql`${table.followUpOn} is not null`),
    index("contacts_subscribed").on(table.subscribedAt).where(sql`${table.subscribedAt} is not null`),
  ],
);

export type ContactRow = typeof contacts.$inferSelect;

/** An unsubscribe link names a contact, and must work after that contact is merged. */
export const mergedContacts = sqliteTable(
  "merged_contacts",
  { id: text("id").primaryKey(), intoId: text("into_id").notNull() },
  (table) => [index("merged_contacts_into").on(table.intoId)],
);

/** A member of staff's statement that the people in a file agreed to the newsletter. */
export const attestations = sqliteTable("attestations", {
  id: id(),
  createdAt: createdAt(),
  staffId: text("staff_id").notNull(),
  staffName: text("staff_name").notNull(),
  wording: text("wording").notNull(),
});

/** What a confirmation link names. The link works only while its row is here. */
export const subscriptionRequests = sqliteTable(
  "subscription_requests",
  {
    id: id(),
    createdAt: createdAt(),
    contactId: text("contact_id")
      .notNull()
      .references(() => contacts.id, { onDelete: "cascade" }),
    /** Where its link went. Null means the contact's own address. */
    email: text("email"),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    index("subscription_requests_contact").on(table.contactId),
    index("subscription_requests_expiry").on(table.expiresAt),
  ],
);

/** All that is left of an erased contact. */
export const doNotMail = sqliteTable("do_not_mail", {
  hash: text("hash").primaryKey(),
  createdAt: createdAt(),
});

/** The secrets that made older hashes in `doNotMail`, sealed. No one has the addresses with which to hash them again. */
export const doNotMailKeys = sqliteTable("do_not_mail_keys", {
  id: text("id").primaryKey(),
  sealedSecret: text("sealed_secret").notNull(),
});
