import { eq } from "drizzle-orm";
import { contactIdOf } from "../../worker/features/contacts/ensure-contact.ts";
import { entries } from "../../worker/features/desk/tables.ts";
import { messages, savedReplies, signatures } from "../../worker/features/inbox/tables.ts";
import { leads } from "../../worker/features/leads/tables.ts";
import { backdatedId } from "../../worker/platform/db/columns.ts";
import type { Database, Statement } from "../../worker/platform/db/statements.ts";

function hoursAgo(hours: number): { id: string; createdAt: Date } {
  const time = Date.now() - hours * 3_600_000;
  return { id: backdatedId(time), createdAt: new Date(time) };
}

/** A thread in which the lead at `email` waits again, a mail to sort, and what a team keeps for its replies. */
export function sampleInbox(db: Database, userId: string, email: string): Statement[] {
  const [reply, answer, stray] = [hoursAgo(7), hoursAgo(2), hoursAgo(3)];
  const contactId = contactIdOf(email);
  const subject = "Dates for the work";
  const offer = "We could start on the second Monday of next month. Would that suit?";
  const blanks = { others: [], references: [] };
  return [
    db.insert(entries).values({ ...reply, contactId, authorId: userId, kind: "reply", subject, text: offer }),
    db.insert(messages).values([
      {
        ...{
          ...blanks,
          ...answer,
          contactId,
          threadId: reply.id,
          digest: answer.id,
          sender: email,
          writtenTo: email,
        },
        subject: `Re: ${subject}`,
        text: "That suits us. What access do you need from our side before you begin?",
        folded: `> ${offer}`,
      },
      {
        ...{
          ...blanks,
          ...stray,
          threadId: stray.id,
          digest: stray.id,
          sender: "referred@example.com",
          senderName: "Sample Referral",
        },
        subject: "A colleague gave me your address",
        text: "We have an ISO 27001 audit in the spring, and nobody who has been through one. Can you help?",
      },
    ]),
    db
      .update(leads)
      .set({ needsReply: true, heardId: answer.id, waitsAgainSince: answer.createdAt })
      .where(eq(leads.email, email)),
    db.insert(savedReplies).values({
      title: "Sample: ask about scope",
      text: "Dear {{firstName}},\n\nThank you for writing. To price the work, we need to know which systems are in scope, and by when you need the report.",
      version: 1,
    }),
    db.insert(signatures).values({ userId, text: "Sample Owner\nPrincipal consultant" }),
  ];
}
