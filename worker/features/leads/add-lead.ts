import type { HandAddedLead } from "#contracts/desk.ts";
import { contactIdOf } from "#worker/features/contacts/index.ts";
import { findService } from "#worker/features/site/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Sender } from "#worker/platform/idempotency/submit-once.ts";
import { leadStatements, newLead } from "./store-lead.ts";

/** For someone who phoned, or was met. Staff have already spoken to them, so nothing is mailed and no reply is owed. */
export async function addLead(
  { runtime, user, claimKey }: Save,
  input: HandAddedLead,
  sender: Sender,
): Promise<string> {
  const { db } = runtime;
  if (input.service && !findService(input.service)) throw invalidField("service", "There is no such service");
  const lead = {
    ...newLead({ kind: "enquiry", ...input, needsReply: false }, undefined, { ...sender, userId: undefined }),
    heldReason: null,
    source: input.source?.toLowerCase() ?? "Added by staff",
  };
  await commit(runtime, [
    ...claimKey(lead.id),
    ...leadStatements(runtime, lead, () => []),
    audit(db, {
      actorId: user.id,
      action: "lead.added",
      subjectId: lead.id,
      contactId: contactIdOf(lead.email),
    }),
  ]);
  return lead.id;
}
