import type { Letter } from "#worker/platform/mail/compose.ts";
import { firm } from "#worker/platform/site.ts";
import { preferencesMarker, unsubscribeMarker } from "./mailing.ts";
import type { Issue } from "./tables.ts";

/** The outbox's names for this feature's mail. */
export const kinds = {
  confirmation: "newsletter.confirmation",
  issue: "newsletter.issue",
  test: "newsletter.test",
};

export function confirmationLetter(url: string, days: number): Letter {
  return {
    subject: `Confirm your subscription to the ${firm().name} newsletter`,
    heading: "Confirm your subscription",
    paragraphs: [
      `To receive our newsletter, open the link below and press the button. The link works for ${days} days.`,
      "If you did not ask for this, someone else typed your address into our website. Do nothing, and you will not be subscribed.",
    ],
    action: { label: "Confirm my subscription", url },
    hasSecretLink: true,
  };
}

export function issueLetter(
  { subject, content, campaign }: Issue,
  origin: string,
  hasTopics: boolean,
): Letter {
  return {
    subject,
    heading: subject,
    paragraphs: [],
    markdown: {
      source: content,
      origin,
      tags: campaign ? { utm_source: "newsletter", utm_medium: "email", utm_campaign: campaign } : undefined,
    },
    aside: hasTopics ? { label: "Choose your topics", url: preferencesMarker } : undefined,
    footer: {
      reason: "You receive this because you subscribed to our newsletter.",
      label: "Unsubscribe",
      url: unsubscribeMarker,
    },
    replyTo: firm().email,
  };
}
