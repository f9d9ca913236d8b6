import { and, eq } from "drizzle-orm";
import type { InvoiceInput } from "#contracts/invoices.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { commitOr } from "#worker/platform/outbox/commit.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { invoices } from "./tables.ts";

function refuseTakenNumber(error: unknown): never {
  if (!brokeUnique(error, invoices.number)) throw error;
  const message = "Another invoice has this number";
  throw new Failure("conflict", `${message}.`, { fields: { number: message } });
}

/** A new invoice, or with `existingId` a change to one. None is ever deleted: a mistake is made void. */
export async function saveInvoice(
  runtime: Runtime,
  user: User,
  input: InvoiceInput,
  existingId?: string,
): Promise<string> {
  const { db } = runtime;
  const id = existingId ?? newId();
  const contact = ensureContact(db, { email: input.email });
  const { number, status, amountMinor, currency } = input;
  // An invoice outlives an erasure, and marking it paid must not bring its contact back.
  const sameClient =
    existingId && (await db.$count(invoices, and(eq(invoices.id, id), eq(invoices.email, input.email))));
  await commitOr(
    runtime,
    [
      ...(existingId ? [precondition(db, invoices, eq(invoices.id, id))] : []),
      ...(sameClient ? [] : [contact.statement]),
      db
        .insert(invoices)
        .values({ ...input, id })
        .onConflictDoUpdate({ target: invoices.id, set: input }),
      audit(db, {
        actorId: user.id,
        action: existingId ? "invoice.changed" : "invoice.added",
        subjectId: id,
        contactId: contact.id,
        details: { number, status, amountMinor, currency },
      }),
    ],
    new Failure("not_found", "There is no such invoice."),
  ).catch(refuseTakenNumber);
  return id;
}
