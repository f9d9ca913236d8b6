import { adminPaths } from "#contracts/admin-paths.ts";
import { longMoment } from "#contracts/days.ts";
import { emergencyMinutes } from "#contracts/emergency-timing.ts";
import { paths } from "#contracts/paths.ts";
import type { WebhookEvent } from "#worker/features/webhooks/index.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { telLink } from "#worker/platform/phones.ts";
import { firm } from "#worker/platform/site.ts";
import type { Emergency } from "./tables.ts";

/** It quotes one report and only counts the others, so that erasing a person finds every row that names them. */
export interface Alert {
  report: Pick<Emergency, "id" | "createdAt" | "name" | "email" | "phone" | "message">;
  /** Absent from a report's first alert. */
  reminder?: { minutesWaited: number; othersOpen: number };
}

function headline({ report, reminder }: Alert): string {
  return reminder
    ? `EMERGENCY, unanswered for ${reminder.minutesWaited} minutes: ${report.name}`
    : `EMERGENCY: ${report.name} reports an attack`;
}

function othersWaiting({ reminder }: Alert): string | undefined {
  if (!reminder?.othersOpen) return undefined;
  const reports = reminder.othersOpen === 1 ? "report is" : "reports are";
  return `${reminder.othersOpen.toLocaleString("en")} more ${reports} waiting in the admin area.`;
}

export function alertLetter(alert: Alert, siteUrl: string, token: string | undefined): Letter {
  const { name, phone, email, createdAt, message } = alert.report;
  const adminArea = { label: "Open the admin area", url: siteUrl + adminPaths.emergencies };
  return {
    subject: headline(alert),
    heading: alert.reminder ? "Nobody has acknowledged this emergency" : "Someone is under attack",
    paragraphs: [
      `Acknowledge it, then phone them: their mail may be in the attacker's hands. Until someone acknowledges, all staff are alerted every ${emergencyMinutes.reminder} minutes.`,
      othersWaiting(alert) ?? [],
    ].flat(),
    facts: { Name: name, Phone: phone, Email: email, Reported: longMoment(createdAt, firm().timeZone) },
    factLinks: { Phone: telLink(phone) },
    quote: message,
    ...(token
      ? {
          action: { label: "Acknowledge", url: siteUrl + paths.emergency.acknowledge(token) },
          aside: adminArea,
          hasSecretLink: true,
        }
      : { action: adminArea }),
  };
}

/** It carries no link that acknowledges, since anyone may be reading a chat channel. */
export function alertEvent(alert: Alert): WebhookEvent {
  const { id, createdAt, name, email, phone, message } = alert.report;
  return {
    type: alert.reminder ? "emergency.unacknowledged" : "emergency.reported",
    data: { id, createdAt, name, email, phone, message, ...alert.reminder },
    headline: headline(alert),
    details: [`Phone: ${phone}`, message, othersWaiting(alert)],
    path: adminPaths.emergencies,
  };
}

const testHeadline = "Test of the emergency line";
const testExplained = "Nobody is under attack. A real alert would reach you in the same way.";

export const testLetter: Letter = {
  subject: testHeadline,
  heading: testHeadline,
  paragraphs: [
    testExplained,
    "If this mail would not have woken you, give its sender a loud notification on your phone.",
  ],
};

export const testEvent: WebhookEvent = {
  type: "emergency.test",
  data: {},
  headline: testHeadline,
  details: [testExplained],
  path: adminPaths.emergencies,
};
