import { and, eq, sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { invoicesSeenBy } from "./routes.ts";
import { invoices } from "./tables.ts";

export const manifest: Manifest = {
  keepsPerson: ({ id, email }) =>
    sql`exists (select 1 from ${invoices} where ${invoices.contactId} = ${id} or ${invoices.email} = ${email})`,
  onNewAddress:
    async ({ db }, personId) =>
    ({ from, to }) => [
      db
        .update(invoices)
        .set({ email: to })
        .where(
          and(eq(invoices.email, from), sql`coalesce(${invoices.contactId}, ${personId}) = ${personId}`),
        ),
    ],
  archive: { tables: [{ table: invoices }] },
  personalData: [
    {
      table: invoices,
      columns: [
        invoices.number,
        invoices.email,
        invoices.description,
        invoices.amountMinor,
        invoices.currency,
        invoices.dueOn,
        invoices.paymentUrl,
        invoices.status,
      ],
      foundBy: { contactId: invoices.contactId, email: invoices.email },
      movedByMerge: invoices.contactId,
      clientView: {
        seenBy: invoicesSeenBy,
        label: sql`'Invoice ' || ${invoices.number}`,
      },
      purpose: "Invoices",
      // The law makes an invoice outlive an erasure.
      erasedBy: { contactId: invoices.contactId },
      blanked: { contactId: null },
    },
  ],
};
