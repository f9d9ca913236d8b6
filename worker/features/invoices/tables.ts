import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { invoiceStatuses } from "#contracts/invoices.ts";
import { companyId } from "#worker/features/companies/tables.ts";
import { createdAt, id } from "#worker/platform/db/columns.ts";

export const invoices = sqliteTable(
  "invoices",
  {
    id: id(),
    createdAt: createdAt(),
    number: text("number").notNull().unique(),
    /** Null once that person has been erased, after which it is found by its address. */
    contactId: text("contact_id"),
    companyId: companyId(),
    email: text("email").notNull(),
    description: text("description"),
    amountMinor: integer("amount_minor").notNull(),
    currency: text("currency").notNull(),
    /** A calendar day. */
    dueOn: text("due_on").notNull(),
    paymentUrl: text("payment_url"),
    status: text("status", { enum: invoiceStatuses }).notNull(),
  },
  (table) => [
    index("invoices_email").on(table.email, table.id),
    index("invoices_company").on(table.companyId, table.id),
    index("invoices_contact").on(table.contactId, table.id),
  ],
);
