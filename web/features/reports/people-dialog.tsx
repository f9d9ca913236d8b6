import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn } from "#contracts/days.ts";
import type { Grouping, Measure } from "#contracts/reports.ts";
import { ContactLink } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";
import { shortDay } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { Stacked } from "#web/ui/data-table.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { reportsApi } from "./parts.tsx";
import { type Days, inWords } from "./period.tsx";

interface Props {
  title: string;
  asked: Days & { by: Grouping; measure: Measure; row: string | undefined };
  onClose: () => void;
}

export function PeopleDialog({ title, asked, onClose }: Props): ReactNode {
  return (
    <Dialog
      title={title}
      description={inWords(asked)}
      onClose={onClose}
      className="max-h-[90dvh] max-w-3xl wrap-anywhere"
    >
      <PagedList
        inDialog
        noun="records"
        filters={{ controls: null, values: asked }}
        load={(query) => read(reportsApi.people.$get({ query: { ...query, ...asked } }))}
        empty="None found."
        columns={[
          {
            heading: "Person",
            cell: ({ contactId, name, email }) => (
              <Stacked
                main={<ContactLink id={contactId}>{name ?? email ?? "No one, or erased"}</ContactLink>}
                detail={name && email}
              />
            ),
          },
          { heading: "Company", cell: ({ company }) => company },
          {
            heading: "When",
            className: "whitespace-nowrap",
            cell: ({ at }) => shortDay(dayIn(firm().timeZone, new Date(at))),
          },
          {
            cell: ({ id, value }) =>
              ["proposals", "won"].includes(asked.measure) && (
                <Link to={adminPaths.deals(id)} className="link">
                  {value ?? "Open the deal"}
                </Link>
              ),
          },
        ]}
      />
    </Dialog>
  );
}
