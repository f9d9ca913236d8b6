import { adminPaths } from "#contracts/admin-paths.ts";
import { longMoment } from "#contracts/days.ts";
import { paths } from "#contracts/paths.ts";
import type { Suggestion } from "#contracts/webinars.ts";
import { invitation } from "#worker/platform/mail/calendar.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";
import { firm } from "#worker/platform/site.ts";
import { editionToken } from "#worker/platform/tokens.ts";
import { noJoinLink, registrantEvent } from "./calendar-event.ts";
import type { Registration, Webinar } from "./tables.ts";
import { reminderTimes } from "./timing.ts";

export const cancelPurpose = "webinar-registration";

/** Anyone can type any address, so a mail to a registrant is given none of their text, not even their name. */
export interface Occasion {
  settings: SiteSettings;
  webinar: Webinar;
  registration: Pick<
    Registration,
    "id" | "email" | "timeZone" | "reminderDate" | "createdAt" | "changes" | "cancelledAt" | "linkEdition"
  >;
}

function about({ webinar, registration }: Occasion) {
  return {
    facts: {
      Webinar: webinar.title,
      When: longMoment(webinar.startsAt, registration.timeZone ?? firm().timeZone),
      Length: `${webinar.minutes} minutes`,
      Presenter: webinar.presenter + (webinar.illustrative ? " (illustrative)" : ""),
    },
    replyTo: firm().email,
    invitesAnswer: true,
  };
}

function calendarFile({ settings, webinar, registration }: Occasion): Pick<Letter, "attachments"> {
  return {
    attachments: [invitation(registrantEvent(webinar, registration, settings.SITE_URL), registration.email)],
  };
}

/** For someone who is expected: how to join, and how to cancel. */
function withJoining(occasion: Occasion, words: Pick<Letter, "subject" | "heading" | "paragraphs">): Letter {
  const { settings, webinar, registration } = occasion;
  const token = editionToken(settings, cancelPurpose, registration);
  return {
    ...about(occasion),
    ...words,
    ...(webinar.joinUrl
      ? { action: { label: "Join the webinar", url: webinar.joinUrl } }
      : { paragraphs: [...words.paragraphs, noJoinLink(webinar)] }),
    aside: { label: "Cancel your registration", url: settings.SITE_URL + paths.webinarRegistration(token) },
    hasSecretLink: true,
  };
}

export function confirmation(occasion: Occasion): Letter {
  const { webinar, registration } = occasion;
  const times = reminderTimes(webinar, registration, new Date()).map((time) =>
    longMoment(time, registration.timeZone ?? firm().timeZone),
  );
  const reminders =
    times.length > 0 ? ` We will remind you on ${new Intl.ListFormat("en-GB").format(times)}.` : "";
  const letter = withJoining(occasion, {
    subject: `You are registered: ${webinar.title}`,
    heading: "You are registered",
    paragraphs: [
      `A calendar invitation is attached.${reminders}`,
      "If you did not register, someone else typed your address into our website. Cancel below, and we will stop writing to you about it.",
    ],
  });
  return { ...letter, ...calendarFile(occasion) };
}

export function reminder(occasion: Occasion): Letter {
  return withJoining(occasion, {
    subject: `Reminder: ${occasion.webinar.title}`,
    heading: "Your webinar is coming up",
    paragraphs: ["Here are the details again, so that you have them to hand."],
  });
}

export function update(occasion: Occasion): Letter {
  const letter = withJoining(occasion, {
    subject: `Updated: ${occasion.webinar.title}`,
    heading: "Your webinar's details have changed",
    paragraphs: [
      "You are still registered. The details below and the attached invitation replace those we sent before.",
    ],
  });
  return { ...letter, ...calendarFile(occasion) };
}

export function cancellation(occasion: Occasion): Letter {
  const { settings, webinar } = occasion;
  const what = webinar.cancelledAt ? "Webinar" : "Registration";
  return {
    ...about(occasion),
    ...calendarFile(occasion),
    subject: `${what} cancelled: ${webinar.title}`,
    heading: webinar.cancelledAt ? "We have had to cancel this webinar" : "Your registration is cancelled",
    paragraphs: [
      "You will get no more mail about it. If it is still in your calendar, open the attached file or delete the entry.",
    ],
    action: { label: "See our webinars", url: settings.SITE_URL + paths.webinars },
  };
}

export function recordingReady(occasion: Occasion): Letter {
  const { settings, webinar } = occasion;
  const [what, label] = webinar.recordingUrl
    ? ["Recording", "Watch the recording"]
    : ["Notes", "Read the notes"];
  return {
    ...about(occasion),
    subject: `${what}: ${webinar.title}`,
    heading: "Your webinar is now on demand",
    paragraphs: ["You registered for this session. This is the last mail that we will send about it."],
    action: { label, url: settings.SITE_URL + paths.webinar(webinar.slug) },
  };
}

export function suggestionNotice({ name, email, topic, description }: Suggestion, siteUrl: string): Letter {
  return {
    subject: `New webinar topic from ${name}`,
    heading: "New topic suggestion",
    paragraphs: ["Reply to this mail to answer them directly."],
    facts: { Name: name, Email: email, Topic: topic },
    quote: description,
    action: { label: "Review suggestions", url: siteUrl + adminPaths.topics },
    replyTo: email,
  };
}

export const subjectGroupOf = (webinarId: string): string => `webinar:${webinarId}`;

/** It starts with the webinar, so that unsent mail can be withdrawn for one registrant or for all. */
export function subjectKeyOf({ webinarId, id }: Pick<Registration, "webinarId" | "id">): string {
  return `${subjectGroupOf(webinarId)}:${id}`;
}
