// What the holder of a proposal's link can do. None of it needs an account.

import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn } from "#contracts/days.ts";
import { limits } from "#contracts/limits.ts";
import type { ProposalState } from "#contracts/proposals.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { newCompany } from "#worker/features/companies/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { dealChanges, taskOn } from "#worker/features/deals/index.ts";
import { deals } from "#worker/features/deals/tables.ts";
import { newEngagement } from "#worker/features/engagements/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import {
  brokePrecondition,
  lookUp,
  precondition,
  roomForOne,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { type Sender, submitOnce } from "#worker/platform/idempotency/submit-once.ts";
import { logError } from "#worker/platform/log.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { occasion } from "#worker/platform/occasion.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { readEditionToken } from "#worker/platform/tokens.ts";
import {
  type Acceptance,
  acceptanceOf,
  asPageOf,
  documentOf,
  downloadProposal,
  linkPurpose,
  proposalPdf,
  stateOf,
} from "./document.ts";
import { acceptanceCopy, clientsWords } from "./emails.ts";
import { type Proposal, proposalEvents, proposals } from "./tables.ts";
import { dealOf, declinedTask, proposalEvent } from "./write-proposal.ts";

async function byLink({ db, settings }: Runtime, token: string) {
  const { id, linkEdition } = readEditionToken(settings, linkPurpose, token);
  const [proposal, deal] = await Promise.all([
    db
      .select()
      .from(proposals)
      .where(and(eq(proposals.id, id), eq(proposals.linkEdition, linkEdition)))
      .get(),
    db
      .select({
        ...getTableColumns(deals),
        ownerEmail: lookUp<string | null>(users.email, deals.ownerId),
        saidCompany: lookUp<string | null>(contacts.company, deals.contactId),
      })
      .from(deals)
      .where(eq(deals.id, dealOf(id)))
      .get(),
  ]);
  if (!proposal?.document || !deal)
    throw new Failure("not_found", "This link no longer opens a proposal. Ask us for a new one.");
  const document = documentOf(proposal);
  return { proposal, deal, document, state: stateOf(proposal, document) };
}

const closed: Record<Exclude<ProposalState, "sent" | "draft">, string> = {
  accepted: "This proposal has been accepted already.",
  declined: "This proposal has been declined. Ask us if you would like another.",
  replaced: "This proposal has been replaced by a revision. Use the link in our latest mail.",
  withdrawn: "This proposal has been withdrawn.",
  expired: "This proposal has expired. Ask us for a new one.",
};

/** One that was replaced or withdrawn may have been a mistake, so its link no longer shows it. */
const isShown = (state: ProposalState): boolean => state !== "replaced" && state !== "withdrawn";

const refusalIn = (state: ProposalState): Failure =>
  new Failure(
    "conflict",
    state === "sent" || state === "draft"
      ? "This proposal has just changed. Please try again."
      : closed[state],
  );

export async function viewProposal(runtime: Runtime, token: string) {
  const { proposal, document, state } = await byLink(runtime, token);
  const shown = isShown(state)
    ? { ...asPageOf(document), hash: proposal.hash, acceptance: acceptanceOf(proposal) }
    : null;
  return { state, message: state === "sent" ? null : refusalIn(state).message, proposal: shown };
}

export async function downloadByLink(runtime: Runtime, token: string): Promise<Response> {
  const { proposal, document, state } = await byLink(runtime, token);
  if (!isShown(state)) throw refusalIn(state);
  return downloadProposal(runtime, proposal, document);
}

/** Commits an answer if the proposal is still open, and otherwise says what became of it. */
async function commitAnswer(
  runtime: Runtime,
  token: string,
  { id, linkEdition }: Proposal,
  statements: Statement[],
): Promise<void> {
  const open = and(
    eq(proposals.id, id),
    eq(proposals.linkEdition, linkEdition),
    eq(proposals.status, "sent"),
  );
  try {
    await commit(runtime, [precondition(runtime.db, proposals, open), ...statements]);
  } catch (error) {
    throw brokePrecondition(error) ? refusalIn((await byLink(runtime, token)).state) : error;
  }
}

/** An acceptance must not fail for want of its PDF, which can be made again. */
async function storePdf(
  runtime: Runtime,
  proposal: Proposal,
  acceptance: Acceptance,
): Promise<string | null> {
  const key = `proposals/${proposal.id}/${newId()}.pdf`;
  try {
    await runtime.env.FILES.put(
      key,
      await proposalPdf(runtime, documentOf(proposal), proposal.hash, acceptance),
    );
    return key;
  } catch (error) {
    logError("proposal.pdf_failed", error);
    return null;
  }
}

export async function acceptProposal(runtime: Runtime, { token, name }: { token: string; name: string }) {
  const { db, settings, env } = runtime;
  const { proposal, deal, document, state } = await byLink(runtime, token);
  if (state !== "sent") throw refusalIn(state);
  const { id, contactId, sentTo, hash } = proposal;
  const acceptance = { name, email: sentTo, address: occasion().address ?? null, at: new Date() };
  const pdfKey = await storePdf(runtime, proposal, acceptance);
  const copy = (to: string | null, next: Pick<Letter, "paragraphs" | "action">): Statement =>
    outboxMail(runtime, {
      kind: "proposal.accepted",
      to: to ?? undefined,
      contactId,
      letter: acceptanceCopy({ ...proposal, pdfKey }, acceptance, next),
    });

  const [companyId, engagementId] = [deal.companyId ?? newId(), newId()];
  // Not the person's name, which an erasure would then leave behind.
  const company = {
    name: deal.saidCompany ?? `Client for ${deal.title}`.slice(0, limits.company).toWellFormed(),
    domain: null,
  };
  const scope = document.lines
    .flatMap(({ description, amountMinor }) => (amountMinor < 0 ? [] : description))
    .join("\n");
  await commitAnswer(runtime, token, proposal, [
    precondition(db, deals, and(eq(deals.id, deal.id), sql`${deals.companyId} is ${deal.companyId}`)),
    db
      .update(proposals)
      .set({
        status: "accepted",
        decidedAt: acceptance.at,
        acceptedName: name,
        acceptedFrom: acceptance.address,
        pdfKey,
      })
      .where(eq(proposals.id, id)),
    ...(deal.companyId ? [] : newCompany(db, null, companyId, company)),
    ...dealChanges(db, null, deal, {
      stage: "won",
      amountMinor: document.netMinor,
      currency: document.currency,
      companyId,
    }),
    ...newEngagement(db, null, {
      ...{ id: engagementId, companyId, dealId: deal.id, title: document.title, status: "planned" },
      scope: scope.slice(0, limits.message).toWellFormed(),
      consultantId: deal.ownerId,
    }),
    proposalEvent(db, proposal, "accepted"),
    audit(db, {
      actorId: null,
      action: "proposal.accepted",
      subjectId: id,
      contactId,
      details: { hash: hash ?? "" },
    }),
    copy(sentTo, { paragraphs: ["Thank you. We will be in touch to agree the dates."] }),
    copy(deal.ownerEmail, {
      paragraphs: [
        "The deal is won, and its engagement is open. No one at the client can see that until you make them a member of their company.",
      ],
      action: { label: "Open the deal", url: settings.SITE_URL + adminPaths.deals(deal.id) },
    }),
  ]).catch(async (error: unknown) => {
    if (pdfKey && error instanceof Failure) await env.FILES.delete(pdfKey);
    throw error;
  });
  return { id, state: "accepted" as const, hash, acceptedAt: acceptance.at };
}

/** Tells the deal's owner by mail, and by a task, so that it is not lost if the mail is. */
function toOwner(
  runtime: Runtime,
  { proposal, deal, document }: Awaited<ReturnType<typeof byLink>>,
  kind: "question" | "declined",
  words: string | null,
): Statement[] {
  const { db, settings } = runtime;
  const title = kind === "question" ? "Answer a question about the proposal" : declinedTask;
  const letter = clientsWords(
    kind,
    { ...document, to: { ...document.to, email: proposal.sentTo ?? "" } },
    words,
    settings.SITE_URL + adminPaths.deals(deal.id),
  );
  return [
    proposalEvent(db, proposal, kind, words),
    taskOn(db, deal, { title, dueOn: dayIn(firm().timeZone), ownerId: deal.ownerId }),
    outboxMail(runtime, {
      kind: `proposal.${kind}`,
      to: deal.ownerEmail ?? undefined,
      contactId: proposal.contactId,
      letter,
    }),
  ];
}

export async function declineProposal(
  runtime: Runtime,
  { token, reason }: { token: string; reason: string | null },
): Promise<void> {
  const { db } = runtime;
  const opened = await byLink(runtime, token);
  const { proposal, state } = opened;
  if (state !== "sent" && state !== "expired") throw refusalIn(state);
  await commitAnswer(runtime, token, proposal, [
    db
      .update(proposals)
      .set({ status: "declined", decidedAt: new Date() })
      .where(eq(proposals.id, proposal.id)),
    ...toOwner(runtime, opened, "declined", reason),
    audit(db, {
      actorId: null,
      action: "proposal.declined",
      subjectId: proposal.id,
      contactId: proposal.contactId,
    }),
  ]);
}

/** Of an expired one too, which is how they ask for more time. */
export function askAboutProposal(
  runtime: Runtime,
  question: { token: string; message: string },
  sender: Sender,
): Promise<string> {
  const { db, settings } = runtime;
  return submitOnce(runtime, sender, question, async (claimKey) => {
    const { id } = readEditionToken(settings, linkPurpose, question.token);
    const questions = and(eq(proposalEvents.proposalId, id), eq(proposalEvents.kind, "question"));
    const full = new Failure(
      "conflict",
      `This page takes ${limits.proposalQuestions} questions. Please write to ${firm().email}.`,
    );
    const room = roomForOne(db, proposalEvents, questions, limits.proposalQuestions, full);
    const [opened, isFull] = await Promise.all([byLink(runtime, question.token), room.isFull()]);
    if (opened.proposal.status !== "sent") throw refusalIn(opened.state);
    if (isFull) throw full;
    await commitAnswer(runtime, question.token, opened.proposal, [
      ...claimKey(id),
      room.precondition,
      ...toOwner(runtime, opened, "question", question.message),
    ]).catch(room.explain);
    return id;
  });
}
