import { clsx } from "clsx";
import type { InferResponseType } from "hono/client";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Photo } from "#web/ui/picture.tsx";

export type MediaFile = InferResponseType<typeof api.admin.media.$get>["items"][number];

export const dimensionsOf = ({ width, height }: MediaFile): string =>
  width ? `${width} × ${height}` : "Size not known";

interface Props {
  onOpen: (file: MediaFile) => void;
  /** In the picker: the id of the file that is chosen, or null. */
  chosen?: string | null;
}

function Tile({ file, onOpen, chosen }: Props & { file: MediaFile }): ReactNode {
  const isChosen = chosen === file.id;
  return (
    <button
      type="button"
      aria-pressed={chosen === undefined ? undefined : isChosen}
      onClick={() => onOpen(file)}
      className={clsx(
        "relative flex size-full flex-col overflow-hidden rounded-lg border text-left transition-colors hover:border-accent",
        isChosen && "border-accent ring-2 ring-accent",
      )}
    >
      <Photo
        picture={{ ...file.picture, alt: "" }}
        sizes="12rem"
        className="chequered aspect-4/3 w-full object-scale-down"
      />
      {isChosen && (
        <Check size={24} className="absolute top-2 right-2 rounded-full bg-accent p-1 text-on-accent" />
      )}
      <span className="block w-full border-t px-2.5 py-2 text-xs">
        <span className="block truncate font-medium">{file.name}</span>{" "}
        <span className="flex flex-wrap justify-between gap-x-2 text-muted">
          {dimensionsOf(file)} {!file.alt && <span className="text-warning">No alt text</span>}
        </span>
      </span>
    </button>
  );
}

/** The library's files, as a grid that can be searched. */
export function Library(props: Props): ReactNode {
  return (
    <PagedList
      noun="images"
      inDialog={props.chosen !== undefined}
      load={(query) => read(api.admin.media.$get({ query }))}
      empty="No images found."
      draw={(files: MediaFile[]) => (
        <ul
          aria-label="Images"
          className="grid grid-cols-2 gap-3 p-3 sm:grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))]"
        >
          {files.map((file) => (
            <li key={file.id}>
              <Tile file={file} {...props} />
            </li>
          ))}
        </ul>
      )}
    />
  );
}
