import { and, eq, type SQL, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { commit } from "#worker/platform/commit.ts";
import { brokePrecondition, isAmong, precondition, type Statement } from "#worker/platform/db/statements.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { ifValid } from "#worker/platform/settings.ts";
import { isWithin, spending } from "#worker/platform/throttle/throttle.ts";
import { digestSettings } from "./settings.ts";
import { type Lead, leads } from "./tables.ts";

const digestMinutes = 5;
// Their ids must fit in one value. The next digest takes the rest.
const mostInDigest = 20_000;

/** A mistake in the setting must not refuse a lead. */
const mailsPerHour = ({ env }: Runtime): number =>
  (ifValid(digestSettings, env) ?? digestSettings({})).LEAD_MAILS_PER_HOUR;

/** Counts a stored lead against the team's mails for the hour. Past them, it waits for a digest. */
export function mailOrDigest(runtime: Runtime, leadId: string): { statements: Statement[]; ownMail: SQL } {
  const allowance = { key: "lead-notifications", limit: mailsPerHour(runtime), minutes: 60 };
  const ownMail = isWithin(runtime, allowance);
  const keepForDigest = runtime.db
    .update(leads)
    .set({ awaitsDigest: true })
    .where(and(eq(leads.id, leadId), sql`not (${ownMail})`));
  return { statements: [spending(runtime, allowance), keepForDigest], ownMail };
}

/** Gives counts only: quoting spam would get the digest itself filtered, and erasure could not find the quotes. */
function digestLetter(runtime: Runtime, waiting: Pick<Lead, "kind">[]): Letter {
  const { enquiry = [], consultation = [] } = Object.groupBy(waiting, ({ kind }) => kind);
  const { SITE_URL } = runtime.settings;
  const number = ({ length }: unknown[]): string | null => (length > 0 ? length.toLocaleString("en") : null);
  const heading = `${number(waiting)} more ${waiting.length === 1 ? "lead has" : "leads have"} arrived`;
  const [action, aside] = [
    ...(enquiry.length > 0 ? [{ label: "Open Enquiries", url: SITE_URL + adminPaths.enquiries() }] : []),
    ...(consultation.length > 0
      ? [{ label: "Open Consultations", url: SITE_URL + adminPaths.consultations() }]
      : []),
  ];
  return {
    subject: `Digest: ${heading}`,
    heading,
    paragraphs: [
      `Over ${mailsPerHour(runtime)} leads came in an hour, so these got no mail of their own. While that lasts, you get a digest every ${digestMinutes} minutes.`,
      "If it is a flood of spam, search for its words, select all that match and mark them as spam. Then read the rest: a real one may be among them.",
    ],
    facts: { Enquiries: number(enquiry), "Consultation requests": number(consultation) },
    action,
    aside,
  };
}

/** Each lead is counted in one digest, however runs of the cron overlap. */
export async function sendLeadDigest(runtime: Runtime, now: Date): Promise<void> {
  const { db } = runtime;
  const onceKey = `lead-digest:${Math.floor(now.getTime() / (digestMinutes * 60_000))}`;
  const written = eq(outbox.onceKey, onceKey);
  if ((await db.$count(outbox, written)) > 0) return;
  const awaitsDigest = sql`${leads.awaitsDigest}`;
  const waiting = await db
    .select({ id: leads.id, kind: leads.kind })
    .from(leads)
    .where(awaitsDigest)
    .orderBy(leads.id)
    .limit(mostInDigest);
  const [first] = waiting;
  if (!first) return;
  const ids = waiting.map(({ id }) => id);
  await commit(runtime, [
    precondition(
      db,
      leads,
      and(eq(leads.id, first.id), awaitsDigest, sql`not exists (select 1 from ${outbox} where ${written})`),
    ),
    db.update(leads).set({ awaitsDigest: false }).where(isAmong(leads.id, ids)),
    outboxMail(runtime, { kind: "lead.digest", onceKey, letter: digestLetter(runtime, waiting) }),
  ]).catch((error: unknown) => {
    if (!brokePrecondition(error)) throw error;
  });
}
