import { createHash } from "node:crypto";
import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { dayIn, isPastDay } from "#contracts/days.ts";
import { postalAddress } from "#contracts/firm-wording.ts";
import { mostMinorUnits } from "#contracts/money.ts";
import { paths } from "#contracts/paths.ts";
import { declarationFor, type ProposalDocument, type ProposalInput, totalsOf } from "#contracts/proposals.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { stoppedAddresses } from "#worker/features/bounces/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { dealChanges, finishTasks, loadDeal } from "#worker/features/deals/index.ts";
import { deals } from "#worker/features/deals/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { AddressChange } from "#worker/platform/manifest.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { editionToken } from "#worker/platform/tokens.ts";
import { documentOf, linkPurpose, stateOf } from "./document.ts";
import { proposalLetter } from "./emails.ts";
import { type Draft, type Proposal, proposalEvents, proposals } from "./tables.ts";

export const loadProposal = async (db: Database, id: string): Promise<Proposal> =>
  found(await db.select().from(proposals).where(eq(proposals.id, id)).get(), "proposal");

/** All that sending needs to know, in one trip. */
export async function readForSending(db: Database, dealId: string | SQL) {
  const contactId = sql`(select contact_id from deals where deals.id = ${dealId})`;
  const [deal, contact, stopped, earlier] = await Promise.all([
    loadDeal(db, dealId),
    db.select().from(contacts).where(eq(contacts.id, contactId)).get(),
    stoppedAddresses(db, sql`select email from contacts where contacts.id = ${contactId}`),
    db
      .select({ id: proposals.id, status: proposals.status })
      .from(proposals)
      .where(and(eq(proposals.dealId, dealId), ne(proposals.status, "draft"))),
  ]);
  return { deal, contact, bounced: stopped.length > 0, earlier };
}
type Situation = Awaited<ReturnType<typeof readForSending>>;

export const dealOf = (proposalId: string): SQL =>
  sql`(select deal_id from proposals where proposals.id = ${proposalId})`;

export function asDocument(
  draft: Draft,
  { deal, contact, earlier }: Situation,
  author: string,
): ProposalDocument {
  const { name, legalName, timeZone } = firm();
  const { title, validUntil, content, currency, taxName, taxPercent, terms } = draft;
  const client = deal.companyName ?? contact?.company ?? deal.contactName ?? "";
  return {
    ...{ title, revision: earlier.length + 1 },
    from: { name, legalName, address: postalAddress(firm()), author },
    to: { client, name: contact?.name ?? null, email: contact?.email ?? "" },
    ...{
      issuedOn: dayIn(timeZone),
      validUntil,
      timeZone,
      content,
      currency,
      taxName: taxName ?? "Tax",
      taxPercent,
    },
    ...totalsOf(draft),
    terms,
    declaration: declarationFor(client),
  };
}

function recipientIn({ contact, bounced }: Situation) {
  if (!contact)
    throw new Failure("conflict", "This deal has no person to send a proposal to. Choose one first.");
  if (contact.doNotContactAt) throw new Failure("conflict", "This person has asked not to be contacted.");
  if (bounced)
    throw new Failure(
      "conflict",
      `Mail to ${contact.email} has bounced. Correct the address, or clear the bounce.`,
    );
  return contact;
}

export const declinedTask = "The proposal was declined: revise it, or mark the deal lost";

const mailKey = (id: string): string => `proposal:${id}`;

function mailProposal(
  runtime: Runtime,
  proposal: Pick<Proposal, "id" | "linkEdition" | "contactId">,
  document: ProposalDocument,
  { to, replyTo }: { to: string; replyTo?: string },
): Statement[] {
  const { db, settings } = runtime;
  const url = settings.SITE_URL + paths.proposal(editionToken(settings, linkPurpose, proposal));
  const about = { subjectKey: mailKey(proposal.id) };
  return [
    cancelUnsent(db, about),
    outboxMail(runtime, {
      kind: "proposal.sent",
      to,
      contactId: proposal.contactId,
      ...about,
      letter: proposalLetter(document, url, replyTo),
    }),
  ];
}

export const proposalEvent = (
  db: Database,
  { id, contactId }: Pick<Proposal, "id" | "contactId">,
  kind: typeof proposalEvents.$inferInsert.kind,
  text?: string | null,
): Statement => db.insert(proposalEvents).values({ proposalId: id, contactId, kind, text });

/** For the batch that has stored the draft. It replaces whichever proposal was out. */
function sending({ runtime, user }: Save, id: string, draft: Draft, situation: Situation): Statement[] {
  const { db } = runtime;
  const { deal, earlier } = situation;
  const contact = recipientIn(situation);
  if (isPastDay(draft.validUntil, firm().timeZone)) throw invalidField("validUntil", "That day has passed");
  const document = asDocument(draft, situation, user.fullName);
  const text = JSON.stringify(document, null, 2);
  const hash = createHash("sha256").update(text).digest("hex");
  const sent = { id, linkEdition: 0, contactId: contact.id };
  const ofDeal = eq(proposals.dealId, deal.id);
  const sentSoFar = sql`(select count(*) from ${proposals} where ${ofDeal} and ${proposals.status} <> 'draft')`;
  const noneAccepted = sql`not exists (select 1 from ${proposals} where ${ofDeal} and ${proposals.status} = 'accepted')`;
  return [
    precondition(db, deals, and(eq(deals.id, deal.id), eq(sentSoFar, earlier.length), noneAccepted)),
    db
      .update(proposals)
      .set({ status: "replaced" })
      .where(and(ofDeal, eq(proposals.status, "sent"))),
    cancelUnsent(db, { subjectKeys: earlier.map((one) => mailKey(one.id)) }),
    db
      .update(proposals)
      .set({
        status: "sent",
        draft: null,
        document: text,
        hash,
        contactId: contact.id,
        sentTo: contact.email,
        sentAt: new Date(),
      })
      .where(eq(proposals.id, id)),
    ...dealChanges(db, user.id, deal, {
      amountMinor: document.netMinor,
      currency: document.currency,
      ...(deal.stage !== "won" && { stage: "proposal" }),
    }),
    ...mailProposal(runtime, sent, document, { to: contact.email, replyTo: user.email }),
    finishTasks(db, deal.id, declinedTask),
    proposalEvent(db, sent, "sent"),
    audit(db, {
      actorId: user.id,
      action: "proposal.sent",
      subjectId: id,
      contactId: contact.id,
      details: { hash },
    }),
  ];
}

function draftFrom({ send: _, ...input }: ProposalInput, { deal, earlier }: Situation): Draft {
  if (earlier.some(({ status }) => status === "accepted"))
    throw new Failure(
      "conflict",
      "This deal's proposal has been accepted. For further work, start another deal.",
    );
  const { lines, netMinor, totalMinor } = totalsOf(input);
  if (netMinor < 0) throw invalidField("lines", "The total cannot be below zero");
  if (
    [totalMinor, ...lines.map(({ amountMinor }) => Math.abs(amountMinor))].some(
      (amount) => amount > mostMinorUnits,
    )
  )
    throw invalidField("lines", "No line, and no total, can be above a million million minor units");
  return { ...input, title: input.title ?? deal.title, currency: input.currency ?? deal.currency };
}

const overtaken = (): Failure =>
  new Failure("conflict", "This proposal or its deal has just changed. Look again, then retry.");

export async function addProposal(save: Save, dealId: string, input: ProposalInput): Promise<string> {
  const { runtime, user, claimKey } = save;
  const { db } = runtime;
  const situation = await readForSending(db, dealId);
  const [id, draft] = [newId(), draftFrom(input, situation)];
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      precondition(db, deals, eq(deals.id, dealId)),
      db.insert(proposals).values({ id, dealId, status: "draft", version: 1, draft }),
      ...(input.send
        ? sending(save, id, draft, situation)
        : [audit(db, { actorId: user.id, action: "proposal.drafted", subjectId: id })]),
    ],
    overtaken(),
  );
  return id;
}

export async function reviseProposal(
  save: Save,
  id: string,
  { version, ...input }: ProposalInput & { version: number },
): Promise<string> {
  const { runtime, user, claimKey } = save;
  const { db } = runtime;
  const [before, situation] = await Promise.all([loadProposal(db, id), readForSending(db, dealOf(id))]);
  if (before.status !== "draft")
    throw new Failure(
      "conflict",
      "A proposal that has been sent never changes. Write a revision, which replaces it.",
    );
  const draft = draftFrom(input, situation);
  const asRead = and(eq(proposals.id, id), eq(proposals.version, version), eq(proposals.status, "draft"));
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      precondition(db, proposals, asRead),
      db
        .update(proposals)
        .set({ draft, version: version + 1 })
        .where(asRead),
      ...(input.send
        ? sending(save, id, draft, situation)
        : [audit(db, { actorId: user.id, action: "proposal.drafted", subjectId: id })]),
    ],
    overtaken(),
  );
  return id;
}

const inStatus = (id: string, status: Proposal["status"]) =>
  and(eq(proposals.id, id), eq(proposals.status, status));

export async function discardProposal({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  await loadProposal(db, id);
  await commitOr(
    runtime,
    [
      precondition(db, proposals, inStatus(id, "draft")),
      db.delete(proposals).where(eq(proposals.id, id)),
      audit(db, { actorId: user.id, action: "proposal.discarded", subjectId: id }),
    ],
    new Failure("conflict", "Only a draft can be deleted. Withdraw one that has been sent."),
  );
}

const notOut = (): Failure => new Failure("conflict", "This proposal is no longer waiting for an answer.");

export async function withdrawProposal({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  const proposal = await loadProposal(db, id);
  await commitOr(
    runtime,
    [
      precondition(db, proposals, inStatus(id, "sent")),
      db.update(proposals).set({ status: "withdrawn" }).where(eq(proposals.id, id)),
      cancelUnsent(db, { subjectKey: mailKey(id) }),
      proposalEvent(db, proposal, "withdrawn"),
      audit(db, {
        actorId: user.id,
        action: "proposal.withdrawn",
        subjectId: id,
        contactId: proposal.contactId,
      }),
    ],
    notOut(),
  );
}

export async function resendProposal({ runtime, user }: Caller, id: string): Promise<string> {
  const { db } = runtime;
  const [proposal, situation] = await Promise.all([loadProposal(db, id), readForSending(db, dealOf(id))]);
  if (proposal.status !== "sent" || stateOf(proposal, documentOf(proposal)) !== "sent") throw notOut();
  const contact = recipientIn(situation);
  if (contact.id !== proposal.contactId)
    throw new Failure("conflict", "It was written for someone else. Send the deal's new person a revision.");
  await commitOr(
    runtime,
    [
      precondition(db, proposals, inStatus(id, "sent")),
      db.update(proposals).set({ sentTo: contact.email }).where(eq(proposals.id, id)),
      ...mailProposal(runtime, proposal, documentOf(proposal), { to: contact.email, replyTo: user.email }),
      audit(db, { actorId: user.id, action: "proposal.sent_again", subjectId: id, contactId: contact.id }),
    ],
    notOut(),
  );
  return contact.email;
}

/** The old address may be a stranger's, so its links end, and the new one gets a link to what is still open. */
export async function readdressProposals(runtime: Runtime, personId: string) {
  const { db } = runtime;
  const theirs = await db.select().from(proposals).where(eq(proposals.contactId, personId));
  return ({ from, to }: AddressChange): Statement[] =>
    theirs
      .filter(({ sentTo }) => sentTo === from)
      .flatMap((proposal) => {
        const [linkEdition, document] = [proposal.linkEdition + 1, documentOf(proposal)];
        const isOpen = stateOf(proposal, document) === "sent";
        return [
          db
            .update(proposals)
            .set({ linkEdition, ...(isOpen && { sentTo: to }) })
            .where(eq(proposals.id, proposal.id)),
          ...(isOpen ? mailProposal(runtime, { ...proposal, linkEdition }, document, { to }) : []),
        ];
      });
}
