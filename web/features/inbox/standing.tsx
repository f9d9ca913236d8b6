import type { ReactNode } from "react";
import type { Contact } from "#web/features/contacts/contact.tsx";
import { ClearBounce } from "#web/features/mail/clear-bounce.tsx";
import { longDate, longDateTime } from "#web/lib/dates.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useConversation } from "./conversation.ts";
import { WaitActions } from "./wait-actions.tsx";

const row = "flex flex-wrap items-center gap-2 sm:-my-2";

/** On a contact's page: whether they wait, and any address of theirs that has bounced. */
export function Standing({ contact: { id, name, email } }: { contact: Contact }): ReactNode {
  const { data } = useConversation(id);
  if (!data) return null;
  const { waiting, again, snoozedUntil, newestId, lastWords, complainedAt, stopped } = data;
  return (
    <>
      {stopped.map((stop) => (
        <Notice key={stop.email} tone="failure">
          <p className="mb-2 wrap-anywhere">
            Mail to {stop.email} bounced on {longDate(stop.createdAt)}, so the site sends none there.{" "}
            {stop.reason}
          </p>
          <ClearBounce email={stop.email} />
        </Notice>
      ))}
      <Notice tone="warning">
        {complainedAt &&
          `They reported a mail of ours as spam on ${longDate(complainedAt)}, and were unsubscribed.`}
      </Notice>
      {waiting && (
        <Notice tone={snoozedUntil ? "info" : "warning"}>
          <div className={row}>
            <p className="mr-auto basis-full sm:basis-auto">
              {snoozedUntil
                ? `Snoozed until ${longDateTime(snoozedUntil)}.`
                : `They are waiting for a ${again ? "" : "first "}reply.`}
            </p>
            <WaitActions {...{ id, newestId, snoozedUntil }} name={name ?? email} />
          </div>
          <blockquote className="mt-3 line-clamp-3 text-muted wrap-anywhere">{lastWords}</blockquote>
        </Notice>
      )}
    </>
  );
}
