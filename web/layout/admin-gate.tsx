import { PasskeyLogin } from "#web/features/accounts/passkey-login.tsx";
import type { SessionUser } from "#web/features/accounts/session.ts";
import "#web/styles/screens.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { paths } from "#contracts/paths.ts";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import { watchAttendance } from "#web/lib/attendance.ts";
import { queryClient } from "#web/lib/query-client.ts";
import { forgetOldUnsavedText, UnsavedTextOwner } from "#web/lib/unsaved-text.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { AdminLayout } from "./admin-layout.tsx";
import { SiteLayout } from "./site-layout.tsx";

const forbidden = (
  <SiteLayout>
    <CardPage
      title="403: Staff only"
      intro="You are signed in, but your account does not have access to the admin area."
    >
      <ButtonLink to={paths.home}>Return to Home</ButtonLink>
    </CardPage>
  </SiteLayout>
);

function NotYet({ user }: { user: SessionUser }): ReactNode {
  return (
    <SiteLayout>
      <CardPage
        title="Secure your account first"
        intro={`${user.passkeyRequired ? "An owner has required passkeys of the team. " : ""}The admin area opens once you ${user.outstanding.join(" and ")}.`}
      >
        {user.passkeyRequired && user.usesPasskey && <PasskeyLogin />}
        <ButtonLink to={paths.account}>Go to your account</ButtonLink>
      </CardPage>
    </SiteLayout>
  );
}

export function Component(): ReactNode {
  useEffect(forgetOldUnsavedText, []);
  useEffect(watchAttendance, []);
  return (
    <QueryClientProvider client={queryClient}>
      <RequirePermission needs="site:read" refusal={forbidden}>
        {(user) =>
          user.outstanding.length > 0 ? (
            <NotYet user={user} />
          ) : (
            <UnsavedTextOwner value={user}>
              <AdminLayout user={user} />
            </UnsavedTextOwner>
          )
        }
      </RequirePermission>
    </QueryClientProvider>
  );
}
