import { KeyAlreadyUsed, type MailContent, MailRefused, type ProviderIds } from "../mail/message.ts";
import { replyAddressFor } from "../mail/reply-address.ts";
import { sendMail, sendMailing } from "../mail/send.ts";
import { declared } from "../manifest.ts";
import type { Runtime } from "../runtime.ts";
import { unseal } from "../seal.ts";
import { mailSettings, teamSettings } from "../settings.ts";
import type { Claim } from "./claims.ts";
import type { OutboxRow, Payload } from "./tables.ts";

/** Throws the error that names the setting for want of which a row has no envelope. */
function faultySetting({ env }: Runtime): never {
  mailSettings(env);
  teamSettings(env);
  throw new Error("The mail has no envelope");
}

function contentOf({ settings }: Runtime, payload: Payload | null): MailContent {
  if (payload && "text" in payload) return payload;
  if (payload && "sealed" in payload && payload.sealed) return JSON.parse(unseal(settings, payload.sealed));
  throw new MailRefused("Its text was deleted at the end of the retention period.");
}

function idempotencyKey({ id, batchKey, refusals }: OutboxRow): string {
  return (batchKey ?? id) + (refusals === 0 ? "" : `/retry-${refusals}`);
}

/** Hands claimed rows to the provider. Throws if they were not accepted. */
export async function attempt(runtime: Runtime, claim: Claim): Promise<ProviderIds> {
  const [row] = claim;
  const envelope = row.envelope ?? faultySetting(runtime);
  const key = idempotencyKey(row);
  if (!row.payload || !("mailingId" in row.payload)) {
    const { invitesAnswer, ...content } = contentOf(runtime, row.payload);
    const signed = invitesAnswer && row.contactId && replyAddressFor(runtime, row.id);
    return sendMail(runtime, { ...content, ...(signed && { replyTo: signed }), ...envelope, key });
  }
  const [writeCopies] = declared(runtime, "writeCopies");
  if (!writeCopies) throw new MailRefused("The feature that wrote it has been removed.");
  try {
    return await sendMailing(
      runtime,
      await writeCopies(runtime, row.payload.mailingId, claim, envelope),
      key,
    );
  } catch (error) {
    // Someone unsubscribed between two attempts, so this batch is shorter than the last. The provider
    // objects to that only if it accepted the last one, in which case all who remain have their copy.
    if (!(error instanceof KeyAlreadyUsed)) throw error;
    return [];
  }
}
