import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { ConfirmAddress } from "#web/features/accounts/confirm-address.tsx";
import { LinkPage } from "#web/features/accounts/link-page.tsx";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import { withNewSession } from "#web/features/accounts/session.ts";
import { whatEnds } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { Notice } from "#web/ui/notice.tsx";

const route = api.account.email.confirm;

/** After a lost answer, the account's address tells whether it went through. */
async function confirm(token: string, email: string): Promise<void> {
  try {
    await withNewSession(read(route.$post({ json: { token } })));
  } catch (error) {
    const session = await read(api.auth.session.$get()).catch(() => undefined);
    if (session?.user?.email !== email) throw error;
  }
}

export function Component(): ReactNode {
  return (
    <RequirePermission needs="account:read">
      {(user) => (
        <LinkPage
          title="Confirm your new address"
          look={(query) => read(route.$get({ query }))}
          wayOn={{ label: "Go to your account", to: paths.account }}
        >
          {({ email }, token) => (
            <ConfirmAddress email={email} confirm={() => confirm(token, email)}>
              <Notice>{whatEnds(user)}</Notice>
            </ConfirmAddress>
          )}
        </LinkPage>
      )}
    </RequirePermission>
  );
}
