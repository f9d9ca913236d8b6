import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { BlockInput } from "#contracts/blocks.ts";
import { pageFormSchema } from "#contracts/pages.ts";
import { Fields, OnAPage } from "#web/features/site/fields/fields.tsx";
import { useBound } from "#web/features/site/fields/use-bound.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { refreshSite } from "#web/lib/site.ts";
import { type Toast, toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { BlockList } from "./block-list.tsx";
import { LivePreview } from "./live-preview.tsx";
import { pageValues, type StoredPage } from "./page.ts";
import { DraftNotice, PageActions, PreviewLink, Revisions } from "./page-history.tsx";
import { Fold, MainSettings, ServiceSettings, sharingFields, Tokens } from "./page-settings.tsx";

type Status = "draft" | "published";

function savedToast({ state, path, hasDraft, dueAt }: StoredPage): Toast {
  if (dueAt) return { title: "Scheduled", description: `It goes live on ${longDateTime(dueAt)}.` };
  if (state !== "live") return { title: "Saved as a draft", description: "Visitors cannot see it." };
  if (hasDraft) return { title: "Saved as a draft", description: "Visitors still see the live version." };
  return { title: "Page published", description: `It is live at ${decodeURI(path)}.` };
}

/** The Worker draws it, with the code that draws the live page. */
function useDrawn(page: object) {
  const body = useSettled(JSON.stringify(page));
  return useQuery({
    queryKey: ["drawn page", body],
    queryFn: async () => {
      const json = JSON.parse(body);
      const drawn = await read(api.admin.pages.draw.$post({ json }));
      // A page that does not start with a hero is given one.
      return { ...drawn, added: drawn.parts.length - json.blocks.length };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** `page` is as it now stands on the server, and absent for a new one. */
export function PageEditor({ page, asService }: { page?: StoredPage; asService?: boolean }): ReactNode {
  const client = useQueryClient();
  const navigate = useNavigate();
  const pressed = useRef<{ status: Status; state?: StoredPage["state"] }>({ status: "draft" });
  const [open, setOpen] = useState(page ? -1 : 0);

  const editor = useSaveForm({
    schema: pageFormSchema,
    stored: pageValues(page, asService),
    keepAs: `page:${page?.id ?? (asService ? "new service" : "new")}`,
    amends: true,
    failure: "The page was not saved",
    async save(values, { headers, savedId: id = page?.id }) {
      const json = { ...values, status: pressed.current.status };
      const { pages } = api.admin;
      const saved = await (id
        ? read(pages[":id"].$put({ param: { id }, json }, { headers }))
        : read(pages.$post({ json }, { headers })));
      client.setQueryData(["page", saved.id], saved);
      toast(savedToast(saved));
      void refreshSite();
      if (page) return pageValues(saved);
      void navigate(adminPaths.pages(saved.id), { replace: true });
      return undefined;
    },
  });
  const { form, formProps, sending, edits } = editor;
  const bound = useBound(editor);
  const { title, service, publishAt } = bound.values;
  const blocks = (bound.values.blocks ?? []) as BlockInput[];
  const drawn = useDrawn({ id: page?.id, title, service, blocks });
  const added = drawn.data?.added ?? 0;

  const { errors, submitCount } = form.formState;
  const refused = blocks.flatMap((_, index) => (errors.blocks?.[index] ? [index] : []));
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a refused save opens a block
  useLayoutEffect(() => setOpen((open) => refused[0] ?? open), [submitCount]);

  function noteOn(index: number): { text: string; refused?: boolean } | undefined {
    if (refused.includes(index)) return { text: "Something here needs correcting", refused: true };
    if (drawn.isPlaceholderData || drawn.data?.parts.length !== blocks.length + added) return undefined;
    if (drawn.data.unfinished.includes(index)) return { text: "Unfinished, so not in the preview" };
    return drawn.data.parts[index + added]?.html ? undefined : { text: "Nothing to show yet" };
  }

  function press(status: Status): void {
    if (sending) return;
    pressed.current = { status, state: page?.state };
    void formProps.onSubmit();
  }

  function load(stored: StoredPage): void {
    client.setQueryData(["page", stored.id], stored);
    edits.settle(form.getValues(), pageValues(stored));
  }

  const later = typeof publishAt === "string" && new Date(publishAt) > new Date();
  const choose = useCallback((part: number) => setOpen(part - added), [added]);
  return (
    <form
      {...formProps}
      aria-label="Editor"
      onSubmit={(event) => event.preventDefault()}
      className="grid grid-cols-1 gap-4"
    >
      <div className="sticky top-0 z-20 -mx-4 -mt-4 flex items-center justify-end gap-2 bg-sunken px-4 py-3 max-sm:[&>.button]:grow">
        <p className="mr-auto text-sm text-muted max-sm:sr-only">
          {edits.changed().length > 0 && "You have unsaved changes."}
        </p>
        <Button variant="secondary" disabled={sending} onClick={() => press("draft")}>
          {page?.dueAt ? "Unschedule" : "Save draft"}
        </Button>
        <Button disabled={sending} onClick={() => press("published")}>
          {later ? "Schedule" : "Publish"}
        </Button>
      </div>
      {/* It never shows again what a colleague has hidden since the button was pressed. */}
      <EditNotice
        of={editor}
        noun="page"
        save={() => press(pressed.current.state === page?.state ? pressed.current.status : "draft")}
      />
      {page && <DraftNotice page={page} onLoad={load} />}
      <Notice tone="failure">{bound.errorAt("blocks") ?? bound.errorAt("service")}</Notice>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[26rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-3">
          <OnAPage value={true}>
            <MainSettings bound={bound} page={page} />
            <h2 className="mt-2 font-semibold">Blocks</h2>
            <BlockList
              blocks={blocks}
              onChange={(blocks) => bound.onChange({ blocks })}
              errorAt={(path) => bound.errorAt(`blocks.${path}`)}
              open={open}
              onOpen={setOpen}
              noteOn={noteOn}
            />
          </OnAPage>
          <h2 className="mt-2 font-semibold">Settings</h2>
          {!page?.permanent && <ServiceSettings bound={bound} open={Boolean(asService)} />}
          <Fold title="Sharing and schedule">
            <Fields {...bound} specs={sharingFields} />
            <InstantField
              control={form.control}
              name="publishAt"
              label="Publication time"
              optional
              hint="With a future time, Publish becomes Schedule."
            />
          </Fold>
          {page && <PreviewLink page={page} />}
          {page && <Revisions page={page} onLoad={load} />}
          <Tokens />
          {page && <PageActions page={page} onLoad={load} onRemoved={edits.discard} />}
        </div>
        <LivePreview
          parts={drawn.data?.parts ?? []}
          shown={open < 0 ? -1 : open + added}
          onChoose={choose}
          problem={drawn.error ? "The preview could not be drawn." : undefined}
        />
      </div>
    </form>
  );
}
