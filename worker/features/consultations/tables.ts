import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ConsultantSettings } from "#contracts/consultants.ts";
import type { Availability } from "#contracts/scheduling.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/** One row, or none until staff set their hours. */
export const availability = sqliteTable("availability", {
  id: integer("id").primaryKey(),
  settings: text("settings", { mode: "json" }).$type<Availability>().notNull(),
  /** Rises with each save. With no row, it is 0. */
  version: integer("version").notNull().default(1),
});

export const blockedTimes = sqliteTable(
  "blocked_times",
  {
    id: id(),
    startsAt: instant("starts_at").notNull(),
    endsAt: instant("ends_at").notNull(),
    reason: text("reason"),
  },
  (table) => [index("blocked_times_end").on(table.endsAt)],
);

const colleague = () =>
  text("user_id")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

/** A member of staff's own hours. A trigger deletes them, and their calendars, when that account leaves the team. */
export const consultants = sqliteTable("consultants", {
  userId: colleague().primaryKey(),
  linkName: text("link_name").notNull().unique(),
  settings: text("settings", { mode: "json" }).$type<ConsultantSettings>().notNull(),
  /** Rises with each save. With no row, it is 0. */
  version: integer("version").notNull().default(1),
});

/** A calendar that a consultant keeps elsewhere. */
export const outsideCalendars = sqliteTable(
  "outside_calendars",
  {
    id: id(),
    userId: colleague(),
    sealedUrl: text("sealed_url").notNull(),
    /** A keyed hash, so that an address given twice is one calendar. */
    urlHash: text("url_hash").notNull(),
    /** All of the address that is ever shown. */
    host: text("host").notNull(),
    dueAt: instant("due_at").notNull(),
    /** The last read that succeeded, and how many events it could make no sense of. */
    readAt: instant("read_at"),
    unreadable: integer("unreadable").notNull().default(0),
    /** Why the latest read failed, if it did. */
    problem: text("problem"),
    toldAt: instant("told_at"),
    /** Starts and ends in minutes since 1970. In one row, since a request for slots needs them all. */
    busy: text("busy", { mode: "json" }).$type<[number, number][]>().notNull(),
  },
  (table) => [
    uniqueIndex("outside_calendars_address").on(table.userId, table.urlHash),
    index("outside_calendars_due").on(table.dueAt),
  ],
);

/** Triggers in the migrations refuse any two that overlap, unless one is cancelled or they have different consultants. */
export const bookings = sqliteTable(
  "bookings",
  {
    /** The id of the consultation. */
    id: text("id").primaryKey(),
    createdAt: createdAt(),
    startsAt: instant("starts_at").notNull(),
    endsAt: instant("ends_at").notNull(),
    /** The calendar's SEQUENCE. It rises with each change, and so also decides races. */
    sequence: integer("sequence").notNull().default(0),
    cancelledAt: instant("cancelled_at"),
    /** As it was when the invitation went. Null for a phone call. */
    meetingLink: text("meeting_link"),
    /** Rises when the address changes, which ends the links that were mailed to the old one. */
    linkEdition: integer("link_edition").notNull().default(0),
    /** Keyed hashes of the address and the network that booked, to limit how many each may hold. */
    booker: text("booker"),
    network: text("network"),
    /** Null blocks everyone. A trigger clears it when that account leaves the team. */
    consultantId: text("consultant_id"),
    /** Made by a personal link, so the visitor's moves stay with that consultant. */
    byLink: integer("by_link", { mode: "boolean" }).notNull().default(false),
    noShowAt: instant("no_show_at"),
  },
  (table) => [
    index("bookings_live").on(table.endsAt, table.startsAt).where(sql`${table.cancelledAt} is null`),
    index("bookings_consultant")
      .on(table.consultantId, table.endsAt)
      .where(sql`${table.consultantId} is not null`),
    index("bookings_booker").on(table.booker),
    index("bookings_network").on(table.network),
  ],
);
export type Booking = typeof bookings.$inferSelect;
