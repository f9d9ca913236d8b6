import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { api, read } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { MailedLinkPage } from "#web/ui/mailed-link-page.tsx";
import { Notice } from "#web/ui/notice.tsx";

const route = api.emergencies.acknowledge;

const toAdminArea = (
  <ButtonLink to={adminPaths.emergencies} variant="secondary">
    Open the admin area
  </ButtonLink>
);

export function Component(): ReactNode {
  const [outcome, setOutcome] = useState<InferResponseType<typeof route.$post>>();
  const others = outcome?.othersOpen ?? 0;
  return (
    <MailedLinkPage
      title="Acknowledge this emergency"
      intro="This stops its alerts, and tells the person who reported it that you will phone them."
      button="Acknowledge"
      busyLabel="Acknowledging..."
      act={async (token) => setOutcome(await read(route.$post({ json: { token } })))}
      otherwise={toAdminArea}
      done={{
        title: outcome?.yours ? "It is yours" : "Already acknowledged",
        intro: outcome?.yours
          ? "Phone them now. Their number is in the mail."
          : `${outcome?.acknowledgedBy ?? "A colleague"} got there first.`,
        next: (
          <>
            <Notice tone="warning">
              {others > 0 &&
                `${others === 1 ? "Another report is" : `${others} more reports are`} still waiting.`}
            </Notice>
            {toAdminArea}
          </>
        ),
      }}
    />
  );
}
