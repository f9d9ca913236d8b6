import { Fragment, type ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { can, type Permission } from "#contracts/permissions.ts";
import { Failed, Loading } from "#web/ui/states.tsx";
import { useHasLeft } from "./leaving.ts";
import { refreshSession, type SessionUser, useSession, useSessionFailure } from "./session.ts";

interface Props {
  needs: Permission;
  /** What someone signed in with a lesser role sees. */
  refusal?: ReactNode;
  children: (user: SessionUser) => ReactNode;
}

/** Decides what to draw. The server decides what may be read or changed. */
export function RequirePermission({ needs, refusal, children }: Props): ReactNode {
  const user = useSession();
  const failure = useSessionFailure();
  const hasLeft = useHasLeft();
  const { pathname, search, state } = useLocation();
  if (user === undefined) {
    return (
      <div className="on-dark grid min-h-dvh bg-page">
        {failure ? <Failed error={failure} retry={refreshSession} /> : <Loading />}
      </div>
    );
  }
  if (!user)
    return <Navigate to={hasLeft ? paths.home : paths.auth(pathname + search)} state={state} replace />;
  // Drawn afresh for another person, so that nothing of the last one's stays on screen.
  return <Fragment key={user.id}>{can(user, needs) ? children(user) : refusal}</Fragment>;
}

export function useCan(permission: Permission): boolean {
  const user = useSession();
  return Boolean(user && can(user, permission));
}
