import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { ConfirmAddress } from "#web/features/accounts/confirm-address.tsx";
import { LinkPage } from "#web/features/accounts/link-page.tsx";
import { useSession } from "#web/features/accounts/session.ts";
import { api, read } from "#web/lib/api.ts";
import { Notice } from "#web/ui/notice.tsx";

const caution = (
  <Notice tone="warning">
    This browser is not signed in to that account. Confirm only if you opened it yourself. If you did not,{" "}
    <Link to={paths.forgot} className="link">
      take the address back
    </Link>{" "}
    instead.
  </Notice>
);

export function Component(): ReactNode {
  const user = useSession();
  return (
    <LinkPage
      title="Confirm your address"
      look={(query) => read(api.auth.verify.$get({ query }))}
      note={user?.verified && `Your own address, ${user.email}, is confirmed already.`}
      wayOn={{ label: "Go to your account", to: paths.account }}
    >
      {({ email }, token) => (
        <ConfirmAddress email={email} confirm={() => read(api.auth.verify.$post({ json: { token } }))}>
          {user !== undefined && user?.email !== email && caution}
        </ConfirmAddress>
      )}
    </LinkPage>
  );
}
