import { isPastDay, longDay, longMoment } from "#contracts/days.ts";
import { renderMarkdown, slugify } from "#contracts/markdown.ts";
import { literal } from "#contracts/markdown-source.ts";
import { money } from "#contracts/money.ts";
import type { ProposalDocument, ProposalState } from "#contracts/proposals.ts";
import { typesetDocument } from "#worker/features/publishing/index.ts";
import { found } from "#worker/platform/failure.ts";
import { forDownloadOnly } from "#worker/platform/http/download.ts";
import { storedFile } from "#worker/platform/http/stored-file.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Proposal } from "./tables.ts";
// A proposal as its readers get it: on its page, in its PDF, and in the copy of its acceptance.

export const linkPurpose = "proposal";

export const documentOf = (proposal: Proposal): ProposalDocument =>
  JSON.parse(found(proposal.document ?? undefined, "proposal"));

export function stateOf(
  { status }: Pick<Proposal, "status">,
  { validUntil, timeZone }: Pick<ProposalDocument, "validUntil" | "timeZone">,
): ProposalState {
  return status === "sent" && isPastDay(validUntil, timeZone) ? "expired" : status;
}

export function acceptanceOf({ status, acceptedName, acceptedFrom, decidedAt, sentTo }: Proposal) {
  return status === "accepted" && decidedAt
    ? { name: acceptedName ?? "", email: sentTo, address: acceptedFrom, at: decidedAt }
    : null;
}
export type Acceptance = NonNullable<ReturnType<typeof acceptanceOf>>;

export const asPageOf = (document: ProposalDocument) => ({
  ...document,
  contentHtml: renderMarkdown(document.content).html,
  termsHtml: document.terms && renderMarkdown(document.terms).html,
});

export function acceptanceFacts(
  { timeZone, declaration }: ProposalDocument,
  hash: string,
  { name, email, address, at }: Acceptance,
) {
  return {
    "Accepted by": name,
    "By the link sent to": email,
    "Who declared": declaration,
    Time: `${longMoment(at, timeZone)}, or ${at.toISOString()}`,
    "Network address": address,
    "SHA-256 of this version": hash,
  };
}

export const notASignature = "This is a recorded acceptance. It is not a qualified electronic signature.";

function priceTable({
  lines,
  currency,
  netMinor,
  taxMinor,
  totalMinor,
  taxName,
  taxPercent,
}: ProposalDocument): string {
  const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;
  const cell = (text: string): string => literal(text).replaceAll("|", "\\|");
  const price = (minor: number): string => money(minor, currency);
  return [
    row("Work", "Quantity", "Price", "Amount"),
    row("---", "---:", "---:", "---:"),
    ...lines.map((one) =>
      row(cell(one.description), String(one.quantity), price(one.unitMinor), price(one.amountMinor)),
    ),
    ...(taxPercent > 0
      ? [
          row("Before tax", "", "", price(netMinor)),
          row(`${cell(taxName)} at ${taxPercent}%`, "", "", price(taxMinor)),
        ]
      : []),
    row("**Total**", "", "", `**${price(totalMinor)}**`),
  ].join("\n");
}

export function typesetProposal(
  runtime: Runtime,
  document: ProposalDocument,
  hash: string | null,
  acceptance: Acceptance | null,
  notes: string[] = [],
) {
  const { from, to, title, revision, issuedOn, validUntil } = document;
  const facts = acceptance && Object.entries(acceptanceFacts(document, hash ?? "", acceptance));
  const ending = facts
    ? [
        "## Acceptance",
        facts.flatMap(([label, value]) => (value ? `- **${label}:** ${literal(value)}` : [])).join("\n"),
        notASignature,
      ]
    : [`It can be accepted until the end of ${longDay(validUntil)}, by the link in our mail.`];
  const parts = [
    document.content,
    "## Price",
    priceTable(document),
    ...(document.terms ? ["## Terms", document.terms] : []),
    ...ending,
    ...notes,
    literal(`${from.legalName}, ${from.address}`),
  ];
  return typesetDocument(runtime, {
    label: hash ? "PROPOSAL" : "DRAFT PROPOSAL",
    title,
    excerpt: `For ${to.client}. ${revision > 1 ? `Revision ${revision}, valid` : "Valid"} until ${longDay(validUntil)}.`,
    author: from.author,
    date: longDay(issuedOn),
    // Each is parsed apart on the page, so a code block that one leaves open must not swallow the price.
    markdown: parts,
    url: runtime.settings.SITE_URL,
  });
}

export async function proposalPdf(
  runtime: Runtime,
  document: ProposalDocument,
  hash: string | null,
  acceptance: Acceptance | null,
): Promise<Uint8Array<ArrayBuffer>> {
  const first = await typesetProposal(runtime, document, hash, acceptance);
  if (first.missingCharacters.length === 0) return first.bytes;
  const note =
    "A box stands for a character that this PDF's font lacks. The proposal's page and our mail have the exact text, and they are the record.";
  return (await typesetProposal(runtime, document, hash, acceptance, [note])).bytes;
}

export const pdfName = ({ title }: ProposalDocument): string => `proposal-${slugify(title) || "for-you"}.pdf`;

/** An accepted one is the very file that both sides were mailed. */
export async function downloadProposal(
  runtime: Runtime,
  proposal: Proposal,
  document: ProposalDocument,
): Promise<Response> {
  const headers = { ...forDownloadOnly(pdfName(document)), "Content-Type": "application/pdf" };
  if (proposal.pdfKey) return storedFile(runtime, proposal.pdfKey, headers);
  return new Response(await proposalPdf(runtime, document, proposal.hash, acceptanceOf(proposal)), {
    headers,
  });
}
