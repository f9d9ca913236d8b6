import { useQuery } from "@tanstack/react-query";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import { AddFactorLink } from "#web/features/accounts/second-factor-detour.tsx";
import { useSession } from "#web/features/accounts/session.ts";
import { ApiError } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";

/** The frame of a screen that only a company's members see. */
export function MemberPage({
  under,
  title,
  children,
}: {
  under: [label: string, to: string];
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <Hero
        eyebrow={
          <Link to={under[1]} className="flex items-center gap-1 hover:underline">
            <ChevronLeft size={16} /> {under[0]}
          </Link>
        }
        title={title}
      />
      <div className="bg-sunken">
        <div className="wrap grid min-h-96 grid-cols-1 content-start gap-5 py-10 wrap-anywhere sm:py-14">
          <Notice tone="warning">
            {!useSession()?.enrolled && (
              <>
                Files and findings need two-step sign-in, so that a stolen password cannot open them.{" "}
                <AddFactorLink from={title} />, which takes a minute.
              </>
            )}
          </Notice>
          {children}
        </div>
      </div>
    </>
  );
}

/** Loads one of a member's records. A refusal ends the page, since they may have been removed while it was open. */
export function ForMember<Data>({
  noun,
  load,
  children,
}: {
  noun: string;
  load: (id: string) => Promise<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { id = "" } = useParams();
  const user = useSession();
  const query = useQuery({ queryKey: ["own", noun, id], queryFn: () => load(id), enabled: Boolean(user) });
  const gone = query.error instanceof ApiError && query.error.status === 404;
  const why = user?.verified
    ? `You are signed in as ${user.email}. If we wrote to another address, sign in with that one.`
    : "Open the link that we mailed you, and then come back to this page.";
  return (
    <RequirePermission needs="account:read">
      {() => {
        if (query.data && !gone) return children(query.data);
        return gone ? (
          <CardPage
            title={user?.verified ? `This ${noun} is not open to you` : "Confirm your address first"}
            intro={why}
          >
            <ButtonLink to={paths.account}>Go to your account</ButtonLink>
          </CardPage>
        ) : (
          <div className="on-dark grid min-h-dvh bg-page">
            <Loaded query={query}>{() => null}</Loaded>
          </div>
        );
      }}
    </RequirePermission>
  );
}
