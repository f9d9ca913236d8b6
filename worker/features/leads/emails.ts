import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { serviceTitle } from "#worker/features/site/index.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { telLink } from "#worker/platform/phones.ts";
import { firm } from "#worker/platform/site.ts";
import type { NewLead } from "./tables.ts";

export function teamNotification(lead: NewLead, siteUrl: string): Letter {
  const [noun, path] =
    lead.kind === "enquiry"
      ? ["enquiry", adminPaths.enquiries(lead.id)]
      : ["consultation request", adminPaths.consultations(lead.id)];
  const zone = lead.timeZone ? ` (${lead.timeZone})` : "";
  return {
    subject: `New ${noun} from ${lead.name}`,
    heading: `New ${noun}`,
    paragraphs: ["Reply to this mail to answer them directly."],
    facts: {
      Name: lead.name,
      Email: lead.email,
      Phone: lead.phone,
      Company: lead.company,
      Service: lead.service && serviceTitle(lead.service, lead.createdAt),
      "Preferred date": lead.preferredDate && `${longDay(lead.preferredDate)}${zone}`,
      Source: lead.origin && lead.source,
      Attached: lead.attachment && "A tool's result or a conversation, shown with the request",
    },
    factLinks: { Phone: lead.phone && telLink(lead.phone) },
    quote: lead.message,
    action: { label: `Open the ${noun}`, url: siteUrl + path },
    replyTo: lead.email,
  };
}

/** Anyone can type any address, so this repeats none of the visitor's text, not even their name. */
export function receipt({ kind, preferredDate }: Pick<NewLead, "kind" | "preferredDate">): Letter {
  const noun = kind === "enquiry" ? "message" : "consultation request";
  const day = preferredDate ? ` You asked for ${longDay(preferredDate)}.` : "";
  return {
    subject: `We have your ${noun}`,
    heading: `Thank you for contacting ${firm().name}`,
    paragraphs: [
      kind === "enquiry"
        ? "Your message has reached our team, and we'll get back to you as soon as possible."
        : `Your request for a free consultation has reached our team.${day} We'll contact you soon to confirm the time.`,
      `If it cannot wait, phone us on ${firm().phone}. Please don't send passwords or keys by email.`,
      "If you did not write to us, someone else typed your address into our website. You need do nothing.",
    ],
    replyTo: firm().email,
    invitesAnswer: true,
  };
}

/** Gives a count only: quoting spam would get the digest itself filtered. */
export function heldDigest(total: number, keptDays: number, siteUrl: string): Letter {
  const waiting = total === 1 ? "1 lead is" : `${total} leads are`;
  return {
    subject: `${waiting} held as suspected spam`,
    heading: `${waiting} waiting for review`,
    paragraphs: [
      "No mail was sent for them. Release any that came from a real person.",
      `A held lead is deleted after ${keptDays} days.`,
    ],
    action: { label: "Review held leads", url: siteUrl + adminPaths.held },
  };
}
