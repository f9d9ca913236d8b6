import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { BouncesPanel } from "#web/features/status/bounces-panel.tsx";
import {
  CronPanel,
  MailPanel,
  ModelPanel,
  OutboxPanel,
  SitePanel,
  type Status,
} from "#web/features/status/panels.tsx";
import { api, read } from "#web/lib/api.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

function Faults({ pendingMigrations, settingProblems, keyRotation }: Status): ReactNode {
  return (
    <>
      {pendingMigrations.length > 0 && (
        <Notice tone="failure">
          The database lacks <strong className="wrap-anywhere">{pendingMigrations.join(", ")}</strong>. Parts
          of the site will fail until you run <code>npm run deploy</code>, which migrates it.
        </Notice>
      )}
      {keyRotation && (
        <Notice tone="warning">
          The site's keys are being replaced, and the old ones still work.{" "}
          {keyRotation.resealed ? (
            <>
              Everything is sealed with the new one. To see what retiring the old ones would end, run{" "}
              <code>npm run rotate-keys -- --retire</code>.
            </>
          ) : (
            "Its data is not yet all sealed with the new one."
          )}
        </Notice>
      )}
      {settingProblems.length > 0 && (
        <Notice tone="failure">
          {settingProblems.map(({ name, problem }) => (
            <p key={name}>
              The setting <strong>{name}</strong> {problem}.
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}

export function Component(): ReactNode {
  const query = useQuery({
    queryKey: ["status"],
    queryFn: () => read(api.admin.status.$get()),
    refetchInterval: 15_000,
  });
  return (
    <Screen title="Status" description="Whether the site is doing its work.">
      <Loaded query={query}>
        {(status) => (
          <>
            <Notice tone="failure">
              {query.error && `What follows is out of date. ${query.error.message}`}
            </Notice>
            <Faults {...status} />
            <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
              <MailPanel {...status} />
              <OutboxPanel {...status} />
              <CronPanel {...status} />
              <ModelPanel {...status} />
            </div>
            {status.pendingMigrations.length === 0 && <BouncesPanel />}
            <SitePanel {...status} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
