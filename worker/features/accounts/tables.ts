import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Permission } from "#contracts/permissions.ts";
import { roles, teamRoles } from "#contracts/roles.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

export const users = sqliteTable(
  "users",
  {
    id: id(),
    createdAt: createdAt(),
    email: text("email").notNull().unique(),
    fullName: text("full_name").notNull(),
    /** Set by a trigger once the address is verified. Until then the account belongs to no one we know. */
    personId: text("person_id"),
    // Empty, and read by nothing here. A deploy migrates first, and the Worker that it replaces still selects them.
    retiredHash: text("password_hash")
      .notNull()
      .$defaultFn(() => ""),
    retiredFlag: integer("short_password", { mode: "boolean" }).notNull().default(false),
    role: text("role", { enum: roles }).notNull().default("member"),
    /** Anyone can register any address. Until this is set, the address proves nothing. */
    verifiedAt: instant("verified_at"),
    /** A browser is known only while its cookie carries this. Null until the way of signing in first changes. */
    browserStamp: text("browser_stamp"),
  },
  (table) => [index("users_role").on(table.role, table.id), uniqueIndex("users_person").on(table.personId)],
);

const userId = () =>
  text("user_id")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const passwords = sqliteTable("passwords", {
  userId: userId().primaryKey(),
  hash: text("hash").notNull(),
  /** Too short for staff. A hash cannot be asked this when its owner is promoted. */
  short: integer("short", { mode: "boolean" }).notNull(),
  /** Common, or made from a name. Only a member can have chosen such a one. */
  weak: integer("weak", { mode: "boolean" }).notNull().default(false),
});
export type Password = Omit<typeof passwords.$inferSelect, "userId">;

export const sessions = sqliteTable(
  "sessions",
  {
    id: id(),
    createdAt: createdAt(),
    userId: userId(),
    expiresAt: instant("expires_at").notNull(),
    passedFactor: integer("passed_factor", { mode: "boolean" }).notNull().default(false),
    /** A sealed TOTP secret that awaits its first code. Only the session that asked for it can confirm it. */
    offeredSecret: text("offered_secret"),
    offerExpiresAt: instant("offer_expires_at"),
    byPasskey: integer("by_passkey", { mode: "boolean" }).notNull().default(false),
    /** These four are null in a session from before they were kept. */
    device: text("device"),
    place: text("place"),
    lastUsedAt: instant("last_used_at"),
    /** Of the secret that signed its newest cookie. */
    keyId: text("key_id"),
  },
  (table) => [index("sessions_user").on(table.userId), index("sessions_expiry").on(table.expiresAt)],
);

export const secondFactors = sqliteTable("second_factors", {
  id: id(),
  createdAt: createdAt(),
  userId: userId().unique(),
  sealedSecret: text("sealed_secret").notNull(),
  /** The time step of the last code accepted. Only a later one will be. */
  lastStep: integer("last_step").notNull(),
});

export const recoveryCodes = sqliteTable(
  "recovery_codes",
  {
    userId: userId(),
    codeHash: text("code_hash").notNull(),
    /** See `recovery-codes.ts`. */
    form: text("form", { enum: ["short", "stretched", "long"] })
      .notNull()
      .default("short"),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.codeHash] }),
    index("recovery_codes_short").on(table.userId).where(sql`${table.form} = 'short'`),
  ],
);

export const passkeys = sqliteTable(
  "passkeys",
  {
    id: id(),
    createdAt: createdAt(),
    userId: userId(),
    name: text("name").notNull(),
    credentialId: text("credential_id").notNull().unique(),
    publicKey: text("public_key").notNull(),
    /** A key that counts its uses shows by this that it has been cloned. One that syncs leaves it at 0. */
    counter: integer("counter").notNull(),
    transports: text("transports", { mode: "json" }).$type<string[]>().notNull(),
    synced: integer("synced", { mode: "boolean" }).notNull(),
    lastUsedAt: instant("last_used_at"),
  },
  (table) => [index("passkeys_user").on(table.userId)],
);

/** One row, once an owner has chosen. */
export const accessPolicy = sqliteTable("access_policy", {
  id: integer("id").primaryKey(),
  passkeysRequired: integer("passkeys_required", { mode: "boolean" }).notNull(),
});

export const apiTokens = sqliteTable(
  "api_tokens",
  {
    id: id(),
    createdAt: createdAt(),
    userId: userId(),
    name: text("name").notNull(),
    scopes: text("scopes", { mode: "json" }).$type<Permission[]>().notNull(),
    tokenHash: text("token_hash").notNull().unique(),
    expiresAt: instant("expires_at").notNull(),
    lastUsedAt: instant("last_used_at"),
  },
  (table) => [index("api_tokens_user").on(table.userId), index("api_tokens_expiry").on(table.expiresAt)],
);

/** A link that works once: using it deletes its row. */
export const accountLinks = sqliteTable(
  "account_links",
  {
    tokenHash: text("token_hash").primaryKey(),
    purpose: text("purpose", { enum: ["verify", "reset", "new-email", "recovery"] }).notNull(),
    userId: userId(),
    /** The address that following the link proves. */
    email: text("email").notNull(),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    index("account_links_user").on(table.userId),
    index("account_links_email").on(table.email),
    index("account_links_expiry").on(table.expiresAt),
  ],
);

export const invitations = sqliteTable("invitations", {
  id: id(),
  email: text("email").notNull().unique(),
  role: text("role", { enum: teamRoles }).notNull(),
  tokenHash: text("token_hash").notNull().unique(),
  invitedBy: text("invited_by")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  expiresAt: instant("expires_at").notNull(),
});

/** Networks that an account has signed in from, as keyed hashes. */
export const familiarNetworks = sqliteTable(
  "familiar_networks",
  { userId: userId(), network: text("network").notNull(), expiresAt: instant("expires_at").notNull() },
  (table) => [
    primaryKey({ columns: [table.userId, table.network] }),
    index("familiar_networks_expiry").on(table.expiresAt),
  ],
);

/** Each member of staff's private address for the calendar of bookings. */
export const calendarFeeds = sqliteTable("calendar_feeds", {
  userId: userId().primaryKey(),
  tokenHash: text("token_hash").notNull().unique(),
});
