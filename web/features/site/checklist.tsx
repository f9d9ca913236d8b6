import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Failed } from "#web/ui/states.tsx";

/** Draws nothing once the site is all the firm's own. */
export default function Checklist(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["placeholders"],
    queryFn: () => read(api.admin.site.placeholders.$get()),
  });
  if (!error && !data?.total) return null;
  const places = [...Map.groupBy(data?.items ?? [], ({ editAt }) => editAt)];
  return (
    <Panel
      title="Make the site yours"
      description={
        data &&
        `Placeholders that the public can still see: ${data.total}. Change or remove each. While a figure, credential or person is among them, the footer says that those are samples.`
      }
    >
      {error && !data && <Failed error={error} retry={refetch} />}
      <ul className="-mx-1 max-h-96 divide-y overflow-y-auto px-1 text-sm">
        {places.map(([editAt, claims]) => (
          <li key={editAt} className="flex items-start gap-4 py-3 first:pt-1">
            <div className="grid min-w-0 flex-1 gap-x-4 sm:grid-cols-[10rem_1fr]">
              <p className="font-medium">{claims[0]?.where}</p>
              <p className="text-muted wrap-anywhere">
                {[...new Set(claims.map(({ claim }) => claim))].join(" · ")}
              </p>
            </div>
            <ButtonLink
              to={editAt}
              variant="secondary"
              small
              aria-label={`Change: ${claims.length > 1 ? claims[0]?.where : claims[0]?.claim}`}
            >
              Change
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
