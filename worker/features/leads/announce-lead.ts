import { eq, type SQL } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longMoment } from "#contracts/days.ts";
import { outboxEvent } from "#worker/features/webhooks/index.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { hasRoomForMail } from "#worker/platform/outbox/mail-cap.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { mailOrDigest } from "./digest.ts";
import { receipt, teamNotification } from "./emails.ts";
import type { NewLead } from "./tables.ts";

// So that our forms cannot be used to flood a stranger's inbox.
const receiptsPerDay = 3;

/** The team's notification, the visitor's receipt and the webhooks, for the batch that stores or releases the lead. */
export function announceLead(runtime: Runtime, lead: NewLead, contactId: SQL): Statement[] {
  const about = { contactId, formId: lead.id, subjectKey: leadSubject(lead.id) };
  const team = mailOrDigest(runtime, lead.id);
  const kind = "lead.receipt";
  return [
    ...team.statements,
    outboxMail(runtime, {
      ...about,
      kind: "lead.notification",
      letter: teamNotification(lead, runtime.settings.SITE_URL),
      onlyIf: team.ownMail,
    }),
    outboxMail(runtime, {
      ...about,
      kind,
      to: lead.email,
      letter: receipt(lead),
      onlyIf: hasRoomForMail(
        { most: receiptsPerDay, hours: 24, index: "outbox_contact" },
        eq(outbox.contactId, contactId),
        eq(outbox.kind, kind),
      ),
    }),
    leadEvent(runtime, lead, contactId),
  ];
}

/** The subject key of all that announces a lead. */
export const leadSubject = (id: string): string => `lead:${id}`;

/** The outbox rows that tell the webhooks of a new lead. `startsAt` is the time that it booked, if it did. */
export function leadEvent(runtime: Runtime, lead: NewLead, contactId: SQL, startsAt?: Date): Statement {
  const { id, kind, name, email, message, source } = lead;
  const [noun, path] =
    kind === "enquiry"
      ? ["enquiry", adminPaths.enquiries(id)]
      : ["consultation request", adminPaths.consultations(id)];
  return outboxEvent(runtime, {
    type: "lead.created",
    contactId,
    formId: id,
    subjectKey: leadSubject(id),
    headline: `New ${noun} from ${name}${lead.company ? ` (${lead.company})` : ""}`,
    details: [startsAt && `Booked for ${longMoment(startsAt, firm().timeZone)}`, message],
    path,
    data: {
      ...{ id, kind, name, email, message, source },
      phone: lead.phone ?? null,
      company: lead.company ?? null,
      service: lead.service ?? null,
      preferredDate: lead.preferredDate ?? null,
      timeZone: lead.timeZone ?? null,
      startsAt: startsAt ?? null,
      origin: lead.origin ?? null,
    },
  });
}
