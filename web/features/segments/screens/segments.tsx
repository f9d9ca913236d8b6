import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { segmentsApi, useSegments } from "#web/features/contacts/segments.ts";
import { inPlainWords, useValueNames } from "#web/features/segments/conditions.tsx";
import { SegmentUses } from "#web/features/segments/segment-uses.tsx";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

export function Component(): ReactNode {
  const names = useValueNames();
  const remove = useAction({
    run: (id: string) => read(segmentsApi[":id"].$delete({ param: { id } })),
    success: { title: "Segment deleted" },
    failure: "The segment was not deleted",
  });
  return (
    <Screen
      title="Segments"
      description="Saved conditions. Who is in one is worked out each time, and a newsletter goes only to those of them who subscribe."
      actions={
        <ButtonLink to={adminPaths.segments("new")} small>
          <Plus size={16} /> New segment
        </ButtonLink>
      }
    >
      <Panel title="Saved segments">
        <Loaded query={useSegments()}>
          {({ items }) => (
            <Rows
              items={items}
              empty="None yet. Try those who downloaded a paper and have not become clients."
              row={(segment) => ({
                main: (
                  <Link to={adminPaths.segments(segment.id)} className="link wrap-anywhere">
                    {segment.name}
                  </Link>
                ),
                detail: inPlainWords(segment, names),
                end: (
                  <>
                    <SegmentUses id={segment.id} />
                    <ConfirmButton
                      variant="quiet"
                      small
                      aria-label={`Delete ${segment.name}`}
                      question={`Delete ${segment.name}?`}
                      consequence="Its people stay as they are."
                      confirmLabel="Delete"
                      onConfirm={() => remove.mutate(segment.id)}
                    >
                      Delete
                    </ConfirmButton>
                  </>
                ),
              })}
            />
          )}
        </Loaded>
      </Panel>
    </Screen>
  );
}
