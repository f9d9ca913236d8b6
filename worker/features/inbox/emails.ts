import { adminPaths } from "#contracts/admin-paths.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import type { Message } from "./tables.ts";

const longestQuote = 2000;

/** It has no Reply-To, since an answer from a mailbox is one that the desk cannot see. */
export function answerNotice(
  contact: { id: string; name: string | null; email: string },
  { sender, writtenTo, subject, text }: Pick<Message, "sender" | "writtenTo" | "subject" | "text">,
  siteUrl: string,
): Letter {
  const name = contact.name ?? contact.email;
  const isOther = sender !== writtenTo;
  return {
    subject: isOther ? `An answer to your mail to ${name}` : `${name} has answered`,
    heading: "An answer is waiting",
    paragraphs: isOther ? [`It is from another address than ${writtenTo}, which we wrote to.`] : [],
    facts: { From: sender, Subject: subject },
    quote: text.length > longestQuote ? `${text.slice(0, longestQuote).toWellFormed()}…` : text,
    action: { label: "Read it and reply", url: siteUrl + adminPaths.contact(contact.id) },
  };
}

/** It quotes nothing, since much that is unsorted is spam. */
export const unsortedNotice = (keptDays: number, siteUrl: string): Letter => ({
  subject: "Mail is waiting to be sorted",
  heading: "Mail has come that answers none of ours",
  paragraphs: [
    `Attach it to a person, make it a lead or discard it. It is deleted after ${keptDays} days. You get this notice once a day at most.`,
  ],
  action: { label: "Sort it", url: siteUrl + adminPaths.unsorted },
});
