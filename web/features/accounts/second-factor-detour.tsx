// A screen that needs a second factor sends people to their account, which then leads them back.

import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { unsavedCodes, useSession } from "./session.ts";

interface Detour {
  wayBack?: { title: string; to: string };
}

/** `from` is the title of the screen that it stands on. */
export function AddFactorLink({ from }: { from: string }): ReactNode {
  const { pathname, search } = useLocation();
  const detour: Detour = { wayBack: { title: from, to: pathname + search } };
  return (
    <Link to={paths.account} state={detour} className="link">
      Add a passkey or an authenticator app
    </Link>
  );
}

/** It waits until the recovery codes are saved, since they cannot be shown again. */
export function WayBack(): ReactNode {
  const detour: Detour | null = useLocation().state;
  const [user, unsaved] = [useSession(), unsavedCodes.use()];
  if (!detour?.wayBack || !user?.enrolled || unsaved) return null;
  return (
    <Notice>
      <p className="wrap-anywhere">
        You can now go on with <strong className="font-medium">{detour.wayBack.title}</strong>.
      </p>
      <ButtonLink to={detour.wayBack.to} small className="mt-2">
        Go back to it
      </ButtonLink>
    </Notice>
  );
}
