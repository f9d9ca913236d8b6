import { and, desc, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { dayIn, daysAfter } from "#contracts/days.ts";
import { pageSize } from "#contracts/lists.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { loadDeal } from "#worker/features/deals/index.ts";
import { newInvoice, nextInvoiceNumber, refuseTakenNumber } from "#worker/features/invoices/index.ts";
import { type ArchivedFile, fromBucket } from "#worker/platform/archive.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { acceptanceOf, asPageOf, documentOf, stateOf, typesetProposal } from "./document.ts";
import { proposalEvents, proposals } from "./tables.ts";
import { asDocument, dealOf, loadProposal, readForSending } from "./write-proposal.ts";

const field = <Value>(name: string): SQL<Value> =>
  sql`coalesce(${proposals.document}, ${proposals.draft}) ->> ${name}`;

/** The newest first, each with what the client has said of it. */
export async function listProposals(db: Database, dealId: string) {
  const { id, createdAt, status, sentTo, sentAt, decidedAt, acceptedName, invoiceId } = proposals;
  const ofDeal = eq(proposals.dealId, dealId);
  const [, rows, said] = await Promise.all([
    loadDeal(db, dealId),
    db
      .select({
        ...{ id, createdAt, status, sentTo, sentAt, decidedAt, acceptedName },
        title: field<string>("title"),
        revision: field<number | null>("revision"),
        currency: field<string>("currency"),
        totalMinor: field<number | null>("totalMinor"),
        validUntil: field<string>("validUntil"),
        timeZone: field<string>("timeZone"),
        invoiceNumber: sql<
          string | null
        >`(select number from invoices where invoices.id = ${invoiceId} and invoices.status <> 'void')`,
        engagementId: sql<
          string | null
        >`(select engagements.id from engagements where engagements.deal_id = proposals.deal_id)`,
        /** Why its mail has not arrived, if it has not. */
        mailProblem: sql<
          string | null
        >`(select coalesce(bounce, iif(outbox.status = 'sent', null, last_error)) from outbox
          where subject_key = 'proposal:' || proposals.id order by +outbox.id desc limit 1)`,
      })
      .from(proposals)
      .where(ofDeal)
      .orderBy(desc(id))
      .limit(pageSize),
    db
      .select()
      .from(proposalEvents)
      .where(
        and(
          inArray(proposalEvents.proposalId, db.select({ id }).from(proposals).where(ofDeal)),
          isNotNull(proposalEvents.text),
        ),
      ),
  ]);
  const items = rows.map(({ status, timeZone, ...row }) => ({
    ...row,
    state: stateOf({ status }, { validUntil: row.validUntil, timeZone }),
    said: said
      .filter(({ proposalId }) => proposalId === row.id)
      .map(({ id, createdAt, kind, text }) => ({ id, createdAt, kind, text })),
  }));
  return { items, total: items.length, next: null };
}

/** A draft is shown as it would be if the caller sent it now. */
export async function readProposal({ runtime: { db }, user }: Caller, id: string) {
  const [proposal, situation] = await Promise.all([loadProposal(db, id), readForSending(db, dealOf(id))]);
  return {
    proposal,
    document: proposal.draft ? asDocument(proposal.draft, situation, user.fullName) : documentOf(proposal),
  };
}

export async function proposalForStaff(caller: Caller, id: string) {
  const { proposal, document } = await readProposal(caller, id);
  const { dealId, version, hash } = proposal;
  // While it can still be reworded.
  const pdfWarning =
    proposal.draft &&
    (await typesetProposal(caller.runtime, document, null, null).then(
      ({ missingCharacters: missing }) =>
        missing.length > 0
          ? `The PDF's font lacks these characters, so it shows a box for each: ${missing.slice(0, 40).join(" ")}. The page shows them all.`
          : null,
      (error: unknown) => `Its PDF cannot be made.${error instanceof Failure ? ` ${error.message}` : ""}`,
    ));
  return {
    pdfWarning,
    id,
    dealId,
    version,
    hash,
    state: stateOf(proposal, document),
    acceptance: acceptanceOf(proposal),
    ...asPageOf(document),
  };
}

const daysToPay = 30;

/** For the proposal's total, with its tax. It can be raised again only if the first was made void. */
export async function invoiceProposal(
  { runtime, user, claimKey }: Save,
  id: string,
): Promise<{ id: string; number: string }> {
  const { db } = runtime;
  const [proposal, { deal, contact }, number] = await Promise.all([
    loadProposal(db, id),
    readForSending(db, dealOf(id)),
    nextInvoiceNumber(db),
  ]);
  if (proposal.status !== "accepted")
    throw new Failure("conflict", "Only an accepted proposal can be invoiced.");
  const { title, totalMinor, currency, to } = documentOf(proposal);
  if (totalMinor === 0) throw new Failure("conflict", "Its total is zero, so there is nothing to invoice.");
  const invoiceId = newId();
  const notInvoiced = sql`not exists (select 1 from invoices where invoices.id = ${proposals.invoiceId} and invoices.status <> 'void')`;
  await commitOr(
    runtime,
    [
      ...claimKey(invoiceId),
      precondition(db, proposals, and(eq(proposals.id, id), notInvoiced)),
      db.update(proposals).set({ invoiceId }).where(eq(proposals.id, id)),
      ...newInvoice(db, user, invoiceId, contact?.id ?? null, {
        ...{ number, description: title, amountMinor: totalMinor, currency, status: "due", paymentUrl: null },
        ...{
          email: contact?.email ?? to.email,
          companyId: deal.companyId,
          dueOn: daysAfter(dayIn(firm().timeZone), daysToPay),
        },
      }),
    ],
    new Failure("conflict", "This proposal has been invoiced already."),
  ).catch(refuseTakenNumber);
  return { id: invoiceId, number };
}

export async function archivedAcceptances({ runtime }: { runtime: Runtime }): Promise<ArchivedFile[]> {
  const { id, pdfKey } = proposals;
  const accepted = await runtime.db.select({ id, pdfKey }).from(proposals).where(isNotNull(pdfKey));
  return accepted.map(({ id, pdfKey }) => ({
    id,
    folder: "proposals",
    name: `${id}.pdf`,
    bytes: 0,
    open: fromBucket(runtime, pdfKey ?? ""),
  }));
}
