import { eq, inArray, sql } from "drizzle-orm";
import {
  contactIdOf,
  notToMailSince,
  rememberNotToMail,
  withdrawConsent,
} from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { waitAgain } from "#worker/features/leads/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { brokeUnique, type Database, type Statement } from "#worker/platform/db/statements.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import { cancelUnsent, noteBounce } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { ifValid, teamSettings } from "#worker/platform/settings.ts";
import type { News } from "./provider-events.ts";
import { bounces } from "./tables.ts";

function readMail(db: Database, providerId: string) {
  const bare = providerId.replace(/[<>]/g, "");
  const { id, kind, lane, contactId, recipient } = outbox;
  const isLastAnswer =
    sql`not exists (select 1 from contact_entries later where later.contact_id = outbox.contact_id
    and later.id > outbox.id and later.kind in ('reply', 'call', 'outside-reply'))`.mapWith(Boolean);
  return db
    .select({ id, kind, lane, contactId, recipient, isLastAnswer })
    .from(outbox)
    .where(inArray(outbox.providerId, [bare, `<${bare}>`]))
    .get();
}

/** It acts on the address, so it needs no record of the mail. */
export async function takeNews(runtime: Runtime, { providerId, ...news }: News): Promise<void> {
  const { db, env, settings } = runtime;
  const { email, kind, reason } = news;
  const [mail, contact, erased] = await Promise.all([
    readMail(db, providerId),
    db
      .select({ id: contacts.id })
      .from(contacts)
      .where(eq(contacts.id, contactIdOf(email)))
      .get(),
    notToMailSince(runtime, email),
  ]);
  if (erased && !contact && !mail?.recipient) return;

  const isCopy = mail?.kind === "contact.reply" && mail.recipient !== email;
  const wasToContact = mail
    ? isCopy || (mail.contactId === contact?.id && mail.lane !== "urgent")
    : Boolean(contact);
  const stillTried = !wasToContact || email === ifValid(teamSettings, env)?.NOTIFY_EMAIL.toLowerCase();
  const effects: Statement[] = [];
  if (kind === "complaint")
    effects.push(...(contact ? withdrawConsent(runtime, contact.id) : rememberNotToMail(runtime, [email])));
  if (kind === "hard" && contact) effects.push(cancelUnsent(db, { contactId: contact.id, to: email }));
  if (kind !== "complaint" && mail?.recipient) {
    effects.push(noteBounce(db, mail.id, isCopy ? `The copy to ${email} did not arrive. ${reason}` : reason));
    // They never got their answer, or do not know the time of their consultation.
    const isOwed =
      mail.kind === "contact.reply"
        ? !isCopy && mail.isLastAnswer
        : mail.kind.startsWith("booking.") && wasToContact;
    if (isOwed && mail.contactId)
      effects.push(
        ...waitAgain(db, mail.contactId, mail.kind === "contact.reply" ? "as before" : new Date()),
      );
  }
  const digest = dataPseudonym(settings, `bounce:${providerId}:${email}:${kind}`);
  await commit(runtime, [
    db.insert(bounces).values({ ...news, digest, stopsMail: kind === "hard", stillTried }),
    ...effects,
    audit(db, {
      actorId: null,
      action: kind === "complaint" ? "mail.complained_of" : "mail.bounced",
      contactId: contact?.id,
    }),
  ]).catch((error: unknown) => {
    if (!brokeUnique(error, bounces.digest)) throw error;
  });
}
