import { getTableColumns } from "drizzle-orm";
import type { Statement } from "../db/statements.ts";
import { Failure } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import { mailSettings, resendSettings } from "../settings.ts";
import { sendWithCloudflare } from "./cloudflare.ts";
import { type Enclosure, type Mail, MailRefused, type ProviderIds } from "./message.ts";
import { sendBatchWithResend, sendWithResend } from "./resend.ts";
import { localMailbox } from "./tables.ts";

// As many as fit in a statement's 100 parameters.
const mailsPerInsert = Math.floor(100 / Object.keys(getTableColumns(localMailbox)).length);

/** The Message-ID of a mail in the local mailbox. */
export const localMessageId = (key: string): string => `<${key}@localhost>`;

async function catchLocally({ db }: Runtime, mails: Mail[]): Promise<ProviderIds> {
  const rows = mails.map((mail) => ({ ...mail, from: `${mail.from.name} <${mail.from.email}>` }));
  const inserts: Statement[] = [];
  while (rows.length > 0)
    inserts.push(db.insert(localMailbox).values(rows.splice(0, mailsPerInsert)).onConflictDoNothing());
  await db.batch(inserts as [Statement]);
  return mails.map(({ key }) => localMessageId(key));
}

async function enclosuresOf({ env }: Runtime, { attachments = [], files = [] }: Mail): Promise<Enclosure[]> {
  const stored = files.map(async ({ key, ...file }) => {
    const object = await env.FILES.get(key);
    if (!object) throw new MailRefused("One of its attachments has been deleted.");
    return { ...file, bytes: new Uint8Array(await object.arrayBuffer()) };
  });
  const written = attachments.map(({ content, ...file }) => ({
    ...file,
    bytes: new TextEncoder().encode(content),
  }));
  return [...written, ...(await Promise.all(stored))];
}

/** Only the outbox calls this. */
export async function sendMail(runtime: Runtime, mail: Mail): Promise<ProviderIds> {
  const { env } = runtime;
  const provider = mailSettings(env).MAIL_PROVIDER;
  if (provider === "local") return catchLocally(runtime, [mail]);
  const enclosures = await enclosuresOf(runtime, mail);
  return provider === "resend"
    ? sendWithResend(mail, enclosures, resendSettings(env))
    : sendWithCloudflare(mail, enclosures, env.EMAIL);
}

/** Cloudflare carries transactional mail only, so a mailing goes through Resend unless mail is local. */
export async function sendMailing(runtime: Runtime, mails: Mail[], key: string): Promise<ProviderIds> {
  if (mailSettings(runtime.env).MAIL_PROVIDER === "local") return catchLocally(runtime, mails);
  return sendBatchWithResend(mails, key, resendSettings(runtime.env));
}

/** Why `sendMailing` cannot work with these settings, if it cannot. */
export function mailingObstacle({ env }: Runtime): string | null {
  try {
    if (mailSettings(env).MAIL_PROVIDER !== "local") resendSettings(env);
    return null;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return `Newsletters are sent through Resend, which is not set up. ${error.message}`;
  }
}
