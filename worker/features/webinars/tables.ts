import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { suggestionStatuses } from "#contracts/webinars.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

export const webinars = sqliteTable("webinars", {
  id: id(),
  createdAt: createdAt(),
  /** Rises with every staff change, so that work based on an earlier reading can be refused. */
  version: integer("version").notNull().default(1),
  /** Rises only with the changes that registrants must be told of. */
  sequence: integer("sequence").notNull().default(0),
  /** Fixed at creation, since it is in mail that has been sent. */
  slug: text("slug").notNull().unique(),
  title: text("title").notNull(),
  description: text("description").notNull(),
  presenter: text("presenter").notNull(),
  searchKey: text("search_key").notNull(),
  illustrative: integer("illustrative", { mode: "boolean" }).notNull().default(false),
  published: integer("published", { mode: "boolean" }).notNull(),
  startsAt: instant("starts_at").notNull(),
  minutes: integer("minutes").notNull(),
  /** For registrants and staff only. */
  joinUrl: text("join_url"),
  cancelledAt: instant("cancelled_at"),
  /** Once it has a recording link or notes, it is on demand. */
  recorded: integer("recorded", { mode: "boolean" }).notNull().default(false),
  recordingUrl: text("recording_url"),
  recordingMailedAt: instant("recording_mailed_at"),
  views: integer("views").notNull().default(0),
  notes: text("notes"),
});
export type Webinar = typeof webinars.$inferSelect;

const sentBy = () => ({
  contactId: text("contact_id")
    .notNull()
    .references(() => contacts.id),
  /** The account that was signed in when the form was sent. */
  userId: text("user_id").references(() => users.id, { onDelete: "set null" }),
  name: text("name").notNull(),
  email: text("email").notNull(),
  searchKey: text("search_key").notNull(),
});

export const registrations = sqliteTable(
  "webinar_registrations",
  {
    id: id(),
    createdAt: createdAt(),
    webinarId: text("webinar_id")
      .notNull()
      .references(() => webinars.id),
    ...sentBy(),
    company: text("company").notNull(),
    jobTitle: text("job_title").notNull(),
    /** A calendar day in `timeZone`, never an instant. */
    reminderDate: text("reminder_date"),
    timeZone: text("time_zone"),
    cancelledAt: instant("cancelled_at"),
    /** How often they have registered or cancelled. Added to the webinar's sequence, it makes their own. */
    changes: integer("changes").notNull(),
    /** The webinar's sequence when they were last sent an invitation. */
    toldSequence: integer("told_sequence").notNull(),
    /** Rises when the address changes, which ends the links that were mailed to the old one. */
    linkEdition: integer("link_edition").notNull().default(0),
    /** Staff say that they did not come. */
    missed: integer("missed", { mode: "boolean" }).notNull().default(false),
    /** When they are next owed a mail: a reminder, or at once after a staff change. */
    mailDueAt: instant("mail_due_at"),
  },
  (table) => [
    uniqueIndex("webinar_registrations_once").on(table.email, table.webinarId),
    index("webinar_registrations_webinar").on(table.webinarId, table.id),
    index("webinar_registrations_due").on(table.mailDueAt).where(sql`${table.mailDueAt} is not null`),
    index("webinar_registrations_contact").on(table.contactId),
    index("webinar_registrations_user").on(table.userId),
  ],
);
export type Registration = typeof registrations.$inferSelect;

export const suggestions = sqliteTable(
  "topic_suggestions",
  {
    id: id(),
    createdAt: createdAt(),
    ...sentBy(),
    status: text("status", { enum: suggestionStatuses }).notNull().default("new"),
    topic: text("topic").notNull(),
    description: text("description").notNull(),
  },
  (table) => [
    index("topic_suggestions_contact").on(table.contactId),
    index("topic_suggestions_email").on(table.email),
    index("topic_suggestions_user").on(table.userId),
  ],
);
