import { desc, eq, type SQL, sql } from "drizzle-orm";
import type { InvoiceChange, InvoiceInput } from "#contracts/invoices.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { contactIdOf, ensureContact } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, type Database, requireRow, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { invoices } from "./tables.ts";

export function refuseTakenNumber(error: unknown): never {
  if (!brokeUnique(error, invoices.number)) throw error;
  const message = "Another invoice has this number";
  throw new Failure("conflict", `${message}.`, { fields: { number: message } });
}

function auditOf(
  db: Database,
  user: User,
  action: `invoice.${string}`,
  id: string,
  invoice: InvoiceInput,
): Statement {
  const { number, status, amountMinor, currency } = invoice;
  return audit(db, {
    actorId: user.id,
    action,
    subjectId: id,
    contactId: sql`(select contact_id from invoices where invoices.id = ${id})`,
    details: { number, status, amountMinor, currency },
  });
}

export const newInvoice = (
  db: Database,
  user: User,
  id: string,
  contactId: string | SQL | null,
  input: InvoiceInput,
): Statement[] => [
  db.insert(invoices).values({ ...input, id, contactId }),
  auditOf(db, user, "invoice.added", id, input),
];

const lookedAt = 50;

/** It continues the newest invoice's series: INV-0041 is followed by INV-0042. */
export async function nextInvoiceNumber(db: Database): Promise<string> {
  const recent = await db
    .select({ number: invoices.number })
    .from(invoices)
    .orderBy(desc(invoices.id))
    .limit(lookedAt);
  const parts = recent
    .map(({ number }) => /^(?<prefix>.*?)(?<digits>\d{1,12})(?<suffix>\D*)$/.exec(number)?.groups)
    .filter((groups) => groups !== undefined);
  const { prefix = "INV-", digits = "0000", suffix = "" } = parts[0] ?? {};
  const series = parts.filter((one) => one.prefix === prefix && one.suffix === suffix);
  const last = Math.max(0, ...series.map((one) => Number(one.digits)));
  return prefix + String(last + 1).padStart(digits.length, "0") + suffix;
}

export async function addInvoice({ runtime, user, claimKey }: Save, input: InvoiceInput): Promise<string> {
  const { db } = runtime;
  const id = newId();
  await requireRow(db, companies, input.companyId, "companyId");
  await commit(runtime, [
    ...claimKey(id),
    ensureContact(db, { email: input.email }).statement,
    ...newInvoice(db, user, id, contactIdOf(input.email), input),
  ]).catch(refuseTakenNumber);
  return id;
}

/** None is ever deleted: a mistake is made void. */
export async function changeInvoice(
  runtime: Runtime,
  user: User,
  id: string,
  change: InvoiceChange,
): Promise<void> {
  const { db } = runtime;
  const [stored] = await Promise.all([
    db.select().from(invoices).where(eq(invoices.id, id)).get(),
    requireRow(db, companies, change.companyId, "companyId"),
  ]);
  const before = found(stored, "invoice");
  if (Object.keys(change).length === 0) return;
  const after = { ...before, ...change };
  // An invoice outlives an erasure, and marking it paid must not bring its contact back.
  const other = after.email === before.email ? undefined : ensureContact(db, { email: after.email });
  await commit(runtime, [
    ...(other ? [other.statement] : []),
    db
      .update(invoices)
      .set({ ...change, contactId: other?.id })
      .where(eq(invoices.id, id)),
    auditOf(db, user, "invoice.changed", id, after),
  ]).catch(refuseTakenNumber);
}
