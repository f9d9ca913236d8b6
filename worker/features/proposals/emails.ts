import { longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import type { ProposalDocument } from "#contracts/proposals.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { type Acceptance, acceptanceFacts, documentOf, notASignature, pdfName } from "./document.ts";
import type { Proposal } from "./tables.ts";
export function proposalLetter(document: ProposalDocument, url: string, replyTo: string | undefined): Letter {
  const { title, from, to, revision, validUntil } = document;
  return {
    subject: `${revision > 1 ? "Revised proposal" : "Your proposal"} from ${from.name}: ${title}`,
    heading: title,
    paragraphs: [
      `${from.author} has written this proposal for ${to.client}.${revision > 1 ? " It replaces the one before." : ""}`,
      "On its page you can read it, download it, ask a question, and accept or decline. Opening the link accepts nothing, but whoever has it can accept, so pass it on with care.",
    ],
    facts: { "Valid until": longDay(validUntil) },
    action: { label: "Read the proposal", url },
    hasSecretLink: true,
    invitesAnswer: true,
    replyTo,
  };
}

/** The same for both sides, but for what follows. The JSON is there so that anyone can check the hash. */
export function acceptanceCopy(
  proposal: Proposal,
  acceptance: Acceptance,
  next: Pick<Letter, "paragraphs" | "action">,
): Letter {
  const document = documentOf(proposal);
  const { title, totalMinor, currency } = document;
  return {
    subject: `Proposal accepted: ${title}`,
    heading: "The proposal has been accepted",
    paragraphs: [
      ...next.paragraphs,
      `Keep this mail. The attached proposal.json is the exact version, and the hash below is of that file. ${notASignature}`,
    ],
    facts: {
      Proposal: title,
      Total: money(totalMinor, currency),
      ...acceptanceFacts(document, proposal.hash ?? "", acceptance),
    },
    action: next.action,
    attachments: [
      { filename: "proposal.json", contentType: "application/json", content: proposal.document ?? "" },
    ],
    files: proposal.pdfKey
      ? [{ key: proposal.pdfKey, filename: pdfName(document), contentType: "application/pdf" }]
      : [],
  };
}

export function clientsWords(
  kind: "question" | "declined",
  { title, to }: ProposalDocument,
  words: string | null,
  url: string,
): Letter {
  const subject =
    kind === "question" ? `A question about the proposal: ${title}` : `Proposal declined: ${title}`;
  return {
    subject,
    heading: subject,
    paragraphs: ["Reply to this mail to answer them directly."],
    facts: { From: to.name, Email: to.email, For: to.client },
    quote: words ?? undefined,
    action: { label: "Open the deal", url },
    replyTo: to.email,
  };
}
