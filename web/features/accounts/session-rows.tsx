import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import type { api } from "#web/lib/api.ts";
import { longDate, longDateTime } from "#web/lib/dates.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Rows } from "#web/ui/rows.tsx";

type Sessions = InferResponseType<typeof api.account.sessions.$get>;
export type OpenSession = Sessions["items"][number];

export const deviceName = ({ device }: OpenSession): string => device ?? "A device that was not recorded";

/** `end` draws the button for any but the reader's own. */
export function SessionRows({
  items,
  total,
  end,
}: Sessions & { end: (session: OpenSession) => ReactNode }): ReactNode {
  return (
    <>
      <Rows
        items={items}
        empty="They are signed in nowhere."
        row={(session) => ({
          main: `${deviceName(session)}${session.place ? `, near ${session.place}` : ""}`,
          detail: [
            !session.current && `Last used ${longDateTime(session.lastUsedAt ?? session.createdAt)}`,
            `Since ${longDate(session.createdAt)}${session.byPasskey ? ", by passkey" : ""}`,
          ]
            .filter(Boolean)
            .join(" · "),
          end: session.current ? <Badge tone="accent">This one</Badge> : end(session),
        })}
      />
      {total > items.length && (
        <p className="text-sm text-muted">And {total - items.length} that were used less lately.</p>
      )}
    </>
  );
}
