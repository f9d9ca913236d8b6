import { useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { PasskeyLogin } from "#web/features/accounts/passkey-login.tsx";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import { useDetourOrigin, WayBack } from "#web/features/accounts/second-factor-detour.tsx";
import { refreshSession, type SessionUser } from "#web/features/accounts/session.ts";
import type { Account } from "#web/features/accounts/settings/account.ts";
import { EmailPanel } from "#web/features/accounts/settings/email-panel.tsx";
import { FactorPanel } from "#web/features/accounts/settings/factor-panel.tsx";
import { NamePanel } from "#web/features/accounts/settings/name-panel.tsx";
import { PasskeyPanel } from "#web/features/accounts/settings/passkey-panel.tsx";
import { PasswordPanel } from "#web/features/accounts/settings/password-panel.tsx";
import { SessionsPanel } from "#web/features/accounts/settings/sessions-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import { accountManifests } from "#web/manifests/account.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Loaded } from "#web/ui/states.tsx";

function Panels({ account, more }: { account: Account; more: ComponentType[] }): ReactNode {
  const { outstanding } = account;
  const origin = useDetourOrigin();
  const factors = (
    <>
      <PasskeyPanel account={account} />
      <FactorPanel account={account} />
    </>
  );
  return (
    <>
      <Notice tone="warning">
        {outstanding.length > 0 && `The admin area opens once you ${outstanding.join(" and ")}.`}
      </Notice>
      {outstanding.length > 0 && account.passkeyRequired && account.usesPasskey && <PasskeyLogin />}
      {origin && <WayBack {...origin} />}
      {origin && factors}
      <NamePanel account={account} />
      <EmailPanel account={account} />
      <PasswordPanel account={account} />
      {!origin && factors}
      <SessionsPanel account={account} />
      <Parts of={more} props={{}} />
    </>
  );
}

function Settings({ user, more }: { user: SessionUser; more: ComponentType[] }): ReactNode {
  const query = useQuery({
    queryKey: ["account"],
    // The session too, since the panels draw on both.
    queryFn: async () => (await Promise.all([read(api.account.$get()), refreshSession()]))[0],
  });
  return (
    <>
      <Hero title="Account" intro="Your details, and how you sign in.">
        {user.role !== "member" && user.outstanding.length === 0 && (
          <ButtonLink to={paths.admin} variant="secondary">
            Go to the admin area
          </ButtonLink>
        )}
      </Hero>
      <div className="bg-sunken">
        <div className="wrap min-h-96 py-10 sm:py-14">
          <div className="grid max-w-3xl grid-cols-1 gap-5">
            <Loaded query={query}>
              {(details) => <Panels account={{ ...user, ...details }} more={more} />}
            </Loaded>
          </div>
        </div>
      </div>
    </>
  );
}

export async function settingsRoute() {
  const more = await loadParts(accountManifests.flatMap(({ settingsPanels = [] }) => settingsPanels));
  return {
    element: (
      <RequirePermission needs="account:read">
        {(user) => <Settings user={user} more={more} />}
      </RequirePermission>
    ),
  };
}
