import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { useLogOut } from "./leaving.ts";
import { type SessionUser, useSession, useSessionFailure } from "./session.ts";

export function accountPages(user: SessionUser): { title: string; href: string }[] {
  return [
    { title: "Dashboard", href: paths.dashboard },
    { title: "Account", href: paths.account },
    ...(user.role !== "member" ? [{ title: "Admin", href: paths.admin }] : []),
  ];
}

export function SignInLink({ className }: { className: string }): ReactNode {
  const { pathname, search } = useLocation();
  const here = pathname + search;
  const returnable = useHydrated() && pathname !== paths.home && !here.includes("token=");
  // They may well be signed in. The account's page says what went wrong, and tries again.
  if (useSessionFailure()) {
    return (
      <Link to={paths.account} className={className}>
        Account
      </Link>
    );
  }
  return (
    <Link
      to={pathname === paths.auth() && returnable ? here : paths.auth(returnable ? here : undefined)}
      className={className}
    >
      Sign in
    </Link>
  );
}

/** The account menu's entries, laid flat for the mobile menu. */
export function AccountLinks({ className }: { className: string }): ReactNode {
  const user = useSession();
  const logOut = useLogOut();
  if (!user) return <SignInLink className={className} />;
  return (
    <>
      {accountPages(user).map(({ title, href }) => (
        <Link key={href} to={href} className={className}>
          {title}
        </Link>
      ))}
      <button type="button" className={className} onClick={logOut}>
        Log Out
      </button>
    </>
  );
}
