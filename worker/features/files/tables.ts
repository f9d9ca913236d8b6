import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { companyId, someone } from "#worker/features/companies/tables.ts";
import { createdAt, id } from "#worker/platform/db/columns.ts";
/** A row outlives its bytes, so that the company's log can still name it. */
export const clientFiles = sqliteTable(
  "client_files",
  {
    id: id(),
    createdAt: createdAt(),
    companyId: companyId().notNull(),
    sealedName: text("sealed_name").notNull(),
    bytes: integer("bytes").notNull(),
    /** Null once it is deleted or has expired. Without it the bytes are noise, wherever they remain. */
    sealedKey: text("sealed_key"),
    uploaderId: someone("uploader_id"),
    byStaff: integer("by_staff", { mode: "boolean" }).notNull(),
    /** The last day on which it is served, in the firm's zone. */
    expiresOn: text("expires_on"),
    /** Whether R2 still has its bytes. */
    stored: integer("stored", { mode: "boolean" }).notNull().default(true),
  },
  (table) => [
    index("client_files_company").on(table.companyId, table.id),
    index("client_files_uploader").on(table.uploaderId),
    index("client_files_expiry").on(table.expiresOn).where(sql`${table.sealedKey} is not null`),
    index("client_files_to_delete").on(table.id).where(sql`${table.sealedKey} is null and ${table.stored}`),
  ],
);
