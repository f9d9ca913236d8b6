import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddLeadButton } from "#web/features/contacts/add-lead.tsx";
import { ContactLink, StageBadge } from "#web/features/contacts/contact.tsx";
import { ImportDialog } from "#web/features/contacts/import/import-dialog.tsx";
import { useSegmentChoices, useSegmentNames } from "#web/features/contacts/segments.ts";
import { SubscriptionStatus } from "#web/features/contacts/subscription-status.tsx";
import { TagAllDialog } from "#web/features/contacts/tags.tsx";
import { useDeskFilters } from "#web/features/contacts/use-desk-filters.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { download } from "#web/lib/download.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { useListAddress } from "#web/ui/list-address.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  const [segments, { tags }, [place]] = [useSegmentNames(), useSegmentChoices(), useListAddress()];
  // One that the address names is offered whatever it is, or it would be dropped and the whole list shown.
  const filters = useDeskFilters({
    ...((place.has("segment") || Object.keys(segments).length > 0) && {
      segment: { "": "Any segment", ...segments },
    }),
    ...((place.has("tag") || tags.length > 0) && {
      tag: { "": "Any tag", ...Object.fromEntries(tags.map((tag) => [tag, tag])) },
    }),
  });
  const [file, setFile] = useState<File>();
  const shown = { ...filters.values, q: place.get("q")?.trim() || undefined };
  const exporting = useAction({
    run: () => download(api.admin["contact-details.csv"].$get({ query: shown })),
    failure: "Export failed",
  });
  return (
    <Screen
      title="Contacts"
      description="Everyone who has been in touch or was imported, once each."
      actions={
        <>
          <FileButton accept=".csv,.tsv,.txt,text/csv" onChoose={setFile}>
            Import CSV
          </FileButton>
          <Button variant="secondary" small disabled={exporting.isPending} onClick={() => exporting.mutate()}>
            <Download size={16} /> Export details
          </Button>
          <DialogButton
            variant="secondary"
            small
            dialog={(close) => <TagAllDialog filters={shown} onClose={close} />}
          >
            Tag these
          </DialogButton>
          <AddLeadButton />
        </>
      }
    >
      {file && <ImportDialog file={file} onClose={() => setFile(undefined)} />}
      <PagedList
        noun="contacts"
        load={(query) => read(api.admin.contacts.$get({ query: { ...query, ...filters.values } }))}
        exportCsv={(query) =>
          download(api.admin["contacts.csv"].$get({ query: { ...query, ...filters.values } }))
        }
        filters={filters}
        empty="No contacts found."
        columns={[
          {
            heading: "Email",
            cell: (contact) => <Stacked main={<ContactLink id={contact.id}>{contact.email}</ContactLink>} />,
          },
          { heading: "Name", cell: (contact) => <Stacked main={contact.name} detail={contact.company} /> },
          {
            heading: "Stage",
            cell: (contact) => (
              <Stacked
                main={contact.stage && <StageBadge stage={contact.stage} />}
                detail={contact.assigneeName}
              />
            ),
          },
          {
            heading: "Subscription Status",
            cell: (contact) => <SubscriptionStatus contact={contact} />,
          },
          { heading: "Date Added", cell: (contact) => longDate(contact.createdAt) },
        ]}
      />
    </Screen>
  );
}
