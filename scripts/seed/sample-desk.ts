import { drizzle } from "drizzle-orm/d1";
import { newPassword } from "../../worker/features/accounts/passwords.ts";
import { passwords, users } from "../../worker/features/accounts/tables.ts";
import { bookings, consultants } from "../../worker/features/consultations/tables.ts";
import { contactIdOf } from "../../worker/features/contacts/ensure-contact.ts";
import { contacts } from "../../worker/features/contacts/tables.ts";
import { entries } from "../../worker/features/desk/tables.ts";
import { invoices } from "../../worker/features/invoices/tables.ts";
import { leads } from "../../worker/features/leads/tables.ts";
import type { Bindings } from "../../worker/platform/bindings.ts";
import { backdatedId, newId } from "../../worker/platform/db/columns.ts";
import { searchKey } from "../../worker/platform/db/lists.ts";
import { type Database, onceInSitesLife, type Statement } from "../../worker/platform/db/statements.ts";
import { sampleInbox } from "./sample-inbox.ts";
import { hoursToReply, laterStages, needs, notes, sources } from "./sample-leads.ts";
import { sampleCampaigns } from "./sample-visits.ts";

export const demoPassword = "a password for the demo";
export const demoAccounts = {
  owner: { id: newId(), email: "owner@example.com", fullName: "Sample Owner", role: "owner" },
  staff: { id: newId(), email: "consultant@example.com", fullName: "Sample Consultant", role: "staff" },
  editor: { id: newId(), email: "editor@example.com", fullName: "Sample Editor", role: "editor" },
  member: { id: newId(), email: "client@example.com", fullName: "Sample Client", role: "member" },
} as const;

const hour = 3_600_000;
const total = 72;
const unanswered = 5;
/** Which lead is the client with an account. */
const client = 10;

const pick = <T>(list: readonly T[], n: number): T => list[n % list.length] as T;
const dated = (time: number) => ({ id: backdatedId(time), createdAt: new Date(time) });
const day = (fromNow: number): string =>
  new Date(Date.now() + fromNow * 24 * hour).toISOString().slice(0, 10);

/** Lead `n`, counting back from the newest, with what staff have done about it. */
function history(db: Database, n: number): Statement[] {
  const [service, trade, message] = pick(needs, n);
  const { member, owner, staff } = demoAccounts;
  const name = n === client ? member.fullName : `Sample Lead ${total - n}`;
  const email = n === client ? member.email : `lead-${total - n}@example.com`;
  const person = { name, email, company: `Sample ${trade} Ltd` };
  const key = searchKey(name, email, person.company);
  const sent = Math.round(Date.now() - (0.5 + 2.6 * n ** 1.55) * hour);
  const answered = n < unanswered ? undefined : sent + pick(hoursToReply, n) * hour;
  const [contact, lead] = [dated(sent), dated(sent)];
  const kind = n % 3 === 1 ? "consultation" : "enquiry";
  const booked = kind === "consultation" && answered && n < 15;
  const authorId = pick([owner, staff], n).id;
  const done = (time: number, entry: keyof typeof notes): Statement =>
    db.insert(entries).values({
      ...dated(time),
      contactId: contact.id,
      authorId,
      kind: entry === "call" ? "call" : "outside-reply",
      text: notes[entry],
    });
  const startsAt = (Math.ceil(Date.now() / hour) + (n === client ? 72 : (n - 7) / 3)) * hour;
  return [
    db.insert(contacts).values({
      ...{ ...contact, ...person, searchKey: key },
      stage: answered ? pick(laterStages, n) : "new",
      assigneeId: answered ? authorId : null,
      followUpOn: n === 9 || n === 15 ? day(n === 9 ? 0 : -1) : null,
    }),
    db.insert(leads).values({
      ...{ ...lead, ...person, searchKey: key, kind, service, message, contactId: contact.id },
      source: pick(sources, n),
      origin:
        n % 9 === 8
          ? null
          : {
              landingPage: pick(["/", `/${service ?? "services"}`], n),
              utmCampaign: n % 5 < 3 ? pick(sampleCampaigns, n % 5) : undefined,
            },
      needsReply: !answered,
      answeredAt: answered ? new Date(answered) : null,
      status: kind === "enquiry" ? null : n < 15 ? "pending" : "completed",
    }),
    ...(answered ? [done(answered, "reply")] : []),
    ...(answered && pick(laterStages, n) !== "contacted" ? [done(answered + 20 * hour, "call")] : []),
    ...(booked
      ? [
          db.insert(bookings).values({
            id: lead.id,
            startsAt: new Date(startsAt),
            endsAt: new Date(startsAt + hour / 2),
            consultantId: authorId,
          }),
        ]
      : []),
  ];
}

function sampleConsultants(db: Database): Statement {
  const usual = {
    slotMinutes: 30,
    noticeHours: 24,
    daysAhead: 45,
    timeZone: null,
    services: [],
    bufferMinutes: 0,
  };
  const hours = (weekdays: number[], from: string, to: string) =>
    weekdays.map((weekday) => ({ weekday, from, to }));
  return db.insert(consultants).values([
    {
      userId: demoAccounts.owner.id,
      linkName: "sample-owner",
      settings: {
        ...usual,
        weekly: hours([1, 2, 3, 4], "09:00", "13:00"),
        daysOff: [],
        dailyLimit: 3,
        meetingLink: null,
      },
    },
    {
      userId: demoAccounts.staff.id,
      linkName: "sample-consultant",
      settings: {
        ...{ ...usual, weekly: hours([1, 2, 3, 4, 5], "10:00", "17:00"), dailyLimit: null },
        daysOff: [{ from: day(9), to: day(10) }],
        meetingLink: "https://meet.example.com/sample-consultant",
      },
    },
  ]);
}

/** Twelve weeks of a small firm's leads, dated back from now. */
export async function fillDesk(binding: Bindings["DB"]): Promise<void> {
  const db = drizzle(binding);
  const password = await newPassword(demoPassword, demoAccounts.owner);
  const invoice = {
    email: demoAccounts.member.email,
    currency: "GBP",
    contactId: contactIdOf(demoAccounts.member.email),
  };
  await db.batch([
    onceInSitesLife(db, "first-owner"),
    db.insert(users).values(Object.values(demoAccounts).map((user) => ({ ...user, verifiedAt: new Date() }))),
    db.insert(passwords).values(Object.values(demoAccounts).map(({ id }) => ({ userId: id, ...password }))),
    sampleConsultants(db),
    ...Array.from({ length: total }, (_, n) => history(db, n)).flat(),
    ...sampleInbox(db, demoAccounts.owner.id, `lead-${total - 6}@example.com`),
    db.insert(leads).values({
      kind: "enquiry",
      name: "Sample Spam",
      email: "spam@example.com",
      searchKey: "sample spam",
      source: "Direct",
      message: "We can put your website on the first page of every search engine.",
      heldReason: "A field that people cannot see was filled in.",
    }),
    db.insert(invoices).values([
      {
        ...invoice,
        number: "SAMPLE-001",
        description: "Scoping workshop",
        amountMinor: 120_000,
        dueOn: day(-1),
        status: "paid",
      },
      {
        ...invoice,
        number: "SAMPLE-002",
        description: "Penetration test",
        amountMinor: 640_000,
        dueOn: day(21),
        status: "due",
      },
    ]),
  ]);
}
