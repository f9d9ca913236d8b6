import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "#worker/features/accounts/tables.ts";
import { createdAt, id } from "#worker/platform/db/columns.ts";
export const companies = sqliteTable(
  "companies",
  {
    id: id(),
    createdAt: createdAt(),
    name: text("name").notNull(),
    /** It suggests the company to staff, and gives no one access. */
    domain: text("domain"),
  },
  (table) => [index("companies_domain").on(table.domain)],
);

export const companyId = () => text("company_id").references(() => companies.id);

/** An account that may be removed, after which the row stays and names no one. */
export const someone = (name: string) => text(name).references(() => users.id, { onDelete: "set null" });

export const members = sqliteTable(
  "company_members",
  {
    id: id(),
    createdAt: createdAt(),
    companyId: text("company_id")
      .notNull()
      .references(() => companies.id, { onDelete: "cascade" }),
    contactId: text("contact_id").notNull(),
    /** The address that staff gave. */
    email: text("email").notNull(),
    /**
     * The account that has access. A trigger sets it when an account proves that address. From then on the address
     * counts for nothing, so neither its next holder nor a merge of contacts can gain the place.
     */
    userId: text("user_id").references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [
    index("company_members_company").on(table.companyId),
    index("company_members_contact").on(table.contactId),
    index("company_members_email").on(table.email),
    index("company_members_user").on(table.userId),
  ],
);

/** What has come in and gone out. Both sides read it. */
export const companyLog = sqliteTable(
  "company_log",
  {
    id: id(),
    createdAt: createdAt(),
    companyId: text("company_id")
      .notNull()
      .references(() => companies.id, { onDelete: "cascade" }),
    action: text("action", {
      enum: ["uploaded", "downloaded", "deleted", "expired", "findings_exported", "archived"],
    }).notNull(),
    /** A file, an engagement or, for the owner's download of everything, the company. */
    subjectId: text("subject_id").notNull(),
    userId: someone("user_id"),
    byStaff: integer("by_staff", { mode: "boolean" }).notNull(),
  },
  (table) => [
    index("company_log_company").on(table.companyId, table.id),
    index("company_log_user").on(table.userId),
  ],
);
