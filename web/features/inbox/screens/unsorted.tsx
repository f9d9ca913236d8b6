import { formatDistanceToNowStrict } from "date-fns/formatDistanceToNowStrict";
import { type ReactNode, useState } from "react";
import { ListRow, refreshMs } from "#web/features/inbox/list-row.tsx";
import { UnsortedDialog } from "#web/features/inbox/unsorted-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  const [open, setOpen] = useState<string>();
  return (
    <Screen
      title="Unsorted mail"
      description={`It answers none of ours, so the site cannot tell whose it is. It is deleted after ${firm().heldSpamDays} days.`}
    >
      <PagedList
        noun="unsorted messages"
        load={(query) => read(api.admin.unsorted.$get({ query }))}
        refreshMs={refreshMs}
        empty="Nothing is waiting to be sorted."
        draw={(messages) => (
          <ul className="divide-y">
            {messages.map(({ id, subject, sender, preview, automatic, createdAt }) => (
              <ListRow
                key={id}
                title={
                  <>
                    <span className="truncate">{subject}</span> {automatic && <Badge>Automatic</Badge>}
                  </>
                }
                detail={`${sender} · ${formatDistanceToNowStrict(createdAt, { addSuffix: true })}`}
                preview={preview}
              >
                <Button
                  variant="secondary"
                  small
                  aria-label={`Read and sort: ${subject}`}
                  onClick={() => setOpen(id)}
                >
                  Read and sort
                </Button>
              </ListRow>
            ))}
          </ul>
        )}
      />
      {open && <UnsortedDialog id={open} onClose={() => setOpen(undefined)} />}
    </Screen>
  );
}
