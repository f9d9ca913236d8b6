import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "#web/lib/api.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { ButtonLink } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";

interface Props<Link> {
  title: string;
  /** Asks what the link is for, which does not use it. */
  look: (query: { token: string }) => Promise<Link>;
  /** Where to go when the link is no good. */
  wayOn: { label: string; to: string };
  /** Said as well when it is no good. */
  note?: ReactNode;
  children: (link: Link, token: string) => ReactNode;
}

/** The page of a link that works once. */
export function LinkPage<Link>({ title, look, wayOn, note, children }: Props<Link>): ReactNode {
  const token = useLinkToken();
  // Never asked again, as the answer after use would be that the link is dead.
  const query = useQuery({
    queryKey: ["link", token],
    queryFn: () => look({ token }),
    staleTime: "static",
    gcTime: 0,
    // So that it outlasts the sign-in that using the link brings.
    meta: { ofTheLink: true },
  });
  const refused = query.error instanceof ApiError && [400, 403].includes(query.error.status);
  return (
    <CardPage title={title}>
      {refused ? (
        <>
          <Notice tone="failure">{query.error?.message}</Notice>
          {note && <p className="wrap-anywhere">{note}</p>}
          <ButtonLink to={wayOn.to}>{wayOn.label}</ButtonLink>
        </>
      ) : (
        <Loaded query={query}>{(link) => children(link, token)}</Loaded>
      )}
    </CardPage>
  );
}
