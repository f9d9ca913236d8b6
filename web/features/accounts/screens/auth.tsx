import type { ReactNode } from "react";
import { Navigate, useLocation, useSearchParams } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { LoginForm } from "#web/features/accounts/login-form.tsx";
import { RegisterForm } from "#web/features/accounts/register-form.tsx";
import { unsavedCodes, useSession } from "#web/features/accounts/session.ts";
import { CardPage } from "#web/ui/card-page.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

/** Only ever a page of ours: anyone can put anything in a link. */
function returnPath(next: string | null): string {
  const url = URL.parse(next ?? paths.home, location.origin);
  const ours =
    url?.origin === location.origin && !url.pathname.startsWith("//") && url.pathname !== paths.auth();
  return ours ? url.pathname + url.search + url.hash : paths.home;
}

export function Component(): ReactNode {
  const [search] = useSearchParams();
  // It holds the token of a mailed link that sent them here.
  const { state } = useLocation();
  const next = search.get("next");
  const intro = next?.startsWith(paths.confirmEmail())
    ? "To finish changing your address, sign in with the old one."
    : "Sign in, or create an account in a minute.";
  // A sign-in with one of the last recovery codes brings more, which the account's page shows.
  const to = unsavedCodes.use() ? paths.account : returnPath(next);
  if (useSession()) return <Navigate to={to} state={state} replace />;
  return (
    <CardPage title="Your account" intro={intro}>
      <Tabs label="Login or register" tabs={{ Login: <LoginForm />, Register: <RegisterForm /> }} />
    </CardPage>
  );
}
