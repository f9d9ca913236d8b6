import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { type MediaUse, mediaDetailsSchema } from "#contracts/media.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { dimensionsOf, type MediaFile } from "./library.tsx";

const one = api.admin.media[":id"];

interface Props {
  file: MediaFile & { uses: MediaUse[] };
  onClose: () => void;
}

function DetailsForm({ file: { id, name, alt } }: Pick<Props, "file">): ReactNode {
  const form = useSaveForm({
    schema: mediaDetailsSchema,
    stored: { name, alt },
    keepAs: `media-${id}`,
    async save(_, { changes }) {
      const saved = await read(one.$patch({ param: { id }, json: changes }));
      toast({ title: "Image saved" });
      return { name: saved.name, alt: saved.alt };
    },
    failure: "The image was not saved",
  });
  return (
    <form {...form.formProps} className="grid grid-cols-1 content-start gap-4">
      <TextField label="Name" hint="For finding it here. Visitors never see it." {...form.field("name")} />
      <TextArea
        label="Alt text"
        hint="What the image shows, for someone who cannot see it. Text that already holds the image keeps its own."
        {...form.field("alt")}
      />
      <EditNotice of={form} noun="image" />
      <SubmitButton small sending={form.sending} busyLabel="Saving..." className="justify-self-end">
        Save
      </SubmitButton>
    </form>
  );
}

function Uses({ file: { id, uses }, onClose }: Props): ReactNode {
  const inUse = uses.some(({ past }) => !past);
  const deletion = useAction({
    async run() {
      // Only what is on the screen is confirmed.
      await read(one.$delete({ param: { id }, query: uses.length > 0 ? { confirm: "true" } : {} }));
      onClose();
    },
    success: { title: "Image deleted" },
    failure: "The image was not deleted",
  });
  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-5 text-sm md:col-span-2">
      <h3 className="font-semibold">Where it is used</h3>
      {uses.length === 0 ? (
        <p className="text-muted">Nothing on the site uses this image.</p>
      ) : (
        <ul className="grid gap-2">
          {uses.map(({ kind, title, path }) => (
            <li key={kind + path + title} className="flex flex-wrap justify-between gap-x-4">
              <Link to={path} className="link min-w-0 wrap-anywhere">
                {title}
              </Link>{" "}
              <span className="text-muted">{kind}</span>
            </li>
          ))}
        </ul>
      )}
      <div className="mt-2 flex flex-wrap items-center gap-3">
        <ConfirmButton
          variant="danger"
          small
          disabled={inUse || deletion.isPending}
          question="Delete this image?"
          consequence={
            uses.length > 0
              ? "The earlier versions and sent mail that are listed here will show a gap in its place."
              : "Its address stops working, on any other site that links to it too."
          }
          confirmLabel="Delete"
          onConfirm={() => deletion.mutate()}
        >
          Delete image
        </ConfirmButton>
        {inUse && <p className="text-muted">It cannot be deleted while it is in use.</p>}
      </div>
    </section>
  );
}

export function MediaDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery({
    queryKey: ["image", id],
    queryFn: () => read(one.$get({ param: { id } })),
    staleTime: 0,
  });
  return (
    <Dialog title="Image" onClose={onClose} className="max-h-[90dvh] max-w-3xl">
      <Loaded query={query}>
        {(file) => (
          <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
            <div className="grid grid-cols-1 content-start gap-2 text-sm text-muted">
              <Photo
                eager
                picture={file.picture}
                sizes="22rem"
                className="chequered aspect-4/3 w-full rounded-lg border object-scale-down"
              />
              <p>
                {dimensionsOf(file)} · {Math.ceil(file.bytes / 1024).toLocaleString("en")} kB
              </p>
              <a href={file.url} target="_blank" rel="noreferrer" className="link text-xs wrap-anywhere">
                {file.url}
              </a>
            </div>
            <DetailsForm file={file} />
            <Uses file={file} onClose={onClose} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
