// What can be done with a page that has been saved: its preview link, its revisions, and taking it down.
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { refreshSite } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import type { Attempt } from "#web/lib/use-attempt.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { RevisionList } from "#web/ui/revision-list.tsx";
import { Secret } from "#web/ui/secret.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { removalWarning, type StoredPage } from "./page.ts";
import { Fold } from "./page-settings.tsx";

const route = api.admin.pages[":id"];

interface Props {
  page: StoredPage;
  /** Replaces what is in the editor. */
  onLoad: (page: StoredPage) => void;
}

const named = ({ id, version }: StoredPage) => ({ param: { id }, json: { version } });

function usePageStep(done: string, failure: string, run: (attempt: Attempt) => Promise<unknown>): () => void {
  const { mutate } = useAction({
    run: (_: undefined, attempt) => run(attempt).then(refreshSite),
    success: { title: done },
    failure,
  });
  return () => mutate(undefined);
}

export function DraftNotice({ page, onLoad }: Props): ReactNode {
  const discard = usePageStep("Draft discarded", "The draft was not discarded", (attempt) =>
    read(route.draft.$delete(named(page), attempt)).then(onLoad),
  );
  const due = page.dueAt && longDateTime(page.dueAt);
  if (!page.hasDraft) return <Notice>{due && `This page goes live on ${due}.`}</Notice>;
  return (
    <Notice>
      <p>
        You are editing a draft.{" "}
        {page.state === "live" ? "Visitors see the live version" : "The page stays hidden"} until{" "}
        {due ?? "you publish it"}.
      </p>
      <ConfirmButton
        variant="secondary"
        small
        className="mt-2"
        question="Discard this draft?"
        consequence="The editor goes back to the published version, and anything unsaved in it is lost. The saved draft stays among the revisions."
        confirmLabel="Discard"
        onConfirm={discard}
      >
        Discard the draft
      </ConfirmButton>
    </Notice>
  );
}

export function PreviewLink({ page }: Pick<Props, "page">): ReactNode {
  const end = usePageStep("The old link no longer works", "The link was not changed", (attempt) =>
    read(route["preview-link"].$delete(named(page), attempt)),
  );
  return (
    <Fold title="Preview link to share">
      <p className="text-sm text-muted">
        Anyone who has this link sees your last save, with no need to sign in.
      </p>
      <Secret value={location.origin + page.previewPath} />
      <ConfirmButton
        variant="quiet"
        small
        className="justify-self-start"
        question="Replace the preview link?"
        consequence="Whoever has the present one will no longer be able to open it."
        confirmLabel="Replace"
        onConfirm={end}
      >
        Replace the link
      </ConfirmButton>
    </Fold>
  );
}

export function Revisions({ page, onLoad }: Props): ReactNode {
  const { id, version } = page;
  const query = useQuery({
    queryKey: ["page revisions", id, version],
    queryFn: () => read(route.revisions.$get({ param: { id } })),
  });
  const restore = useAction({
    run: (revisionId: string, attempt) =>
      read(
        route.revisions[":revisionId"].restore.$post(
          { param: { id, revisionId }, json: { version } },
          attempt,
        ),
      ).then(onLoad),
    success: { title: "Revision restored", description: "It is a draft until you publish it." },
    failure: "Error restoring the revision",
  });
  const marks = {
    [page.liveVersion ?? 0]: page.state === "live" ? "Live" : "Last live",
    [page.draftVersion ?? 0]: "Draft",
  };
  return (
    <Fold title="Revisions">
      <p className="text-sm text-muted">Each save is kept, up to the last 100.</p>
      <Loaded query={query}>
        {({ items }) => (
          <RevisionList
            revisions={items}
            marks={marks}
            restoring={
              page.dueAt ? "becomes the draft, cancels the scheduled publication" : "becomes the draft"
            }
            onRestore={restore.mutate}
          />
        )}
      </Loaded>
    </Fold>
  );
}

export function PageActions({ page, onLoad, onRemoved }: Props & { onRemoved: () => void }): ReactNode {
  const navigate = useNavigate();
  const noun = page.isService ? "service" : "page";
  const hide = usePageStep(`The ${noun} is hidden`, `The ${noun} was not hidden`, (attempt) =>
    read(route.hide.$post(named(page), attempt)),
  );
  const reset = usePageStep("Back to the default", `The ${noun} was not reset`, (attempt) =>
    read(route.reset.$post(named(page), attempt)).then(onLoad),
  );
  const remove = usePageStep(`The ${noun} is removed`, `The ${noun} was not removed`, async () => {
    await read(route.$delete({ param: { id: page.id } }));
    onRemoved();
    await navigate(adminPaths.pages(), { replace: true, flushSync: true });
  });
  const leaves = `It leaves the menus${page.isService ? ", forms, cards, the assistant" : ""} and search, and its address answers Not found.`;
  return (
    <div className="flex flex-wrap gap-2">
      {page.state === "live" && !page.permanent && (
        <ConfirmButton
          variant="secondary"
          small
          question={`Hide this ${noun}?`}
          consequence={`${leaves} Publish it to show it again.`}
          confirmLabel="Hide"
          onConfirm={hide}
        >
          Hide
        </ConfirmButton>
      )}
      {page.hasDefault && (!page.followsDefault || page.hasDraft) && (
        <ConfirmButton
          variant="secondary"
          small
          question="Go back to the default?"
          consequence="The page becomes what the site came with, at once, and anything unsaved is lost. What you saved stays among the revisions."
          confirmLabel="Reset"
          onConfirm={reset}
        >
          Reset to the default
        </ConfirmButton>
      )}
      {!page.permanent && (
        <ConfirmButton
          variant="danger"
          small
          question={`Remove this ${noun}?`}
          consequence={`${removalWarning(page)} To keep the text, hide it instead.`}
          confirmLabel="Remove"
          onConfirm={remove}
        >
          Remove
        </ConfirmButton>
      )}
    </div>
  );
}
