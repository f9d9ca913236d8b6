import { and, eq, type SQL, sql } from "drizzle-orm";
import { audit } from "#worker/platform/audit/audit.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { hasRoomForMail } from "#worker/platform/outbox/mail-cap.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { securityNotice } from "./emails.ts";
import type { Caller } from "./sessions.ts";

// So that we cannot be used to flood an inbox. Each kind has its own count, so none can crowd out another.
const mailsPerHour = 5;

export interface Recipient {
  kind: string;
  to: string;
}

export const mailKey = ({ settings }: Runtime, { kind, to }: Recipient): string =>
  `${kind}:${dataPseudonym(settings, to)}`;

export function underCap(runtime: Runtime, recipient: Recipient): SQL {
  return hasRoomForMail(
    { most: mailsPerHour, hours: 1, index: "outbox_subject" },
    eq(outbox.subjectKey, mailKey(runtime, recipient)),
  );
}

/** For someone who is signed in, and so may be told that the mail will not go. */
export async function capRefusal(runtime: Runtime, recipient: Recipient): Promise<Failure | undefined> {
  const { allowed } = await runtime.db.get<{ allowed: number }>(
    sql`select ${underCap(runtime, recipient)} as allowed`,
  );
  if (allowed) return undefined;
  return new Failure(
    "rate_limited",
    `We have sent ${mailsPerHour} of these to that address in the last hour. Use the newest, or try again in an hour.`,
    { retryAfterSeconds: 3600 },
  );
}

/** An outbox row that is left out once the address has had its share. */
export function accountMail(runtime: Runtime, mail: Recipient & { letter: Letter; onlyIf?: SQL }): Statement {
  return outboxMail(runtime, {
    ...mail,
    subjectKey: mailKey(runtime, mail),
    onlyIf: and(underCap(runtime, mail), mail.onlyIf),
  });
}

/** Logs a change to the caller's credentials, and mails them of it. */
export function announce(
  { runtime, user }: { runtime: Runtime; user: Pick<Caller["user"], "id" | "email"> },
  action: `${string}.${string}`,
  news: string,
  about: { subjectId?: string; details: Record<string, string> } | undefined = undefined,
): Statement[] {
  return [
    audit(runtime.db, { actorId: user.id, action, ...about }),
    accountMail(runtime, {
      kind: action,
      to: user.email,
      letter: securityNotice(news, runtime.settings.SITE_URL),
    }),
  ];
}
