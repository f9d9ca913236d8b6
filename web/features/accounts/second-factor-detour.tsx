// A screen that needs a second factor sends people to their account, which then leads them back.

import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { unsavedCodes, useSession } from "./session.ts";

interface Origin {
  title: string;
  to: string;
}

/** `from` is the title of the screen that it stands on. */
export function AddFactorLink({ from }: { from: string }): ReactNode {
  const { pathname, search } = useLocation();
  const origin: Origin = { title: from, to: pathname + search };
  return (
    <Link to={paths.account} state={{ origin }} className="link">
      Add a passkey or an authenticator app
    </Link>
  );
}

export const useDetourOrigin = (): Origin | undefined =>
  (useLocation().state as { origin?: Origin } | null)?.origin;

// The button that was pressed last has gone, and the link may be out of sight.
const focus = (link: HTMLAnchorElement | null): void => link?.focus();

/** It waits until the recovery codes are saved, since they cannot be shown again. */
export function WayBack({ title, to }: Origin): ReactNode {
  const [user, unsaved] = [useSession(), unsavedCodes.use()];
  const ready = Boolean(user?.enrolled && !unsaved);
  return (
    <div className="wrap-anywhere">
      <Panel
        title={ready ? "Your second factor is set up" : "One step first"}
        description={
          ready
            ? `You can go on with “${title}”.`
            : `“${title}” needs a passkey or an authenticator app. Set up either below, and save the recovery codes.`
        }
        actions={
          ready && (
            <Link
              ref={focus}
              to={to}
              aria-label={`Go back to ${title}`}
              className={buttonClass({ small: true })}
            >
              Go back
            </Link>
          )
        }
      />
    </div>
  );
}
