import type { ReactNode } from "react";
import { ClearBounce } from "#web/features/mail/clear-bounce.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";

export function BouncesPanel(): ReactNode {
  return (
    <Panel
      title="Bounces"
      description="Of team, emergency and account mail, which is still tried. A contact's show on their page."
    >
      <GrowingList source={{ key: ["bounces"], load: (query) => read(api.admin.bounces.$get({ query })) }}>
        {(items) => (
          <Rows
            items={items}
            empty="None has been reported. The site hears of them only if the provider's events are sent to it."
            row={({ email, reason, createdAt }) => ({
              main: <span className="wrap-anywhere">{email}</span>,
              detail: `${longDateTime(createdAt)} · ${reason}`,
              end: <ClearBounce email={email} />,
            })}
          />
        )}
      </GrowingList>
    </Panel>
  );
}
