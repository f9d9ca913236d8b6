import { type ReactNode, useState } from "react";
import { limits } from "#contracts/limits.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Library, type MediaFile } from "./library.tsx";
import { Uploader } from "./uploader.tsx";

interface Props {
  onChoose: (image: { url: string; alt: string }) => void;
  /** Called after a choice too. */
  onClose: () => void;
}

export function MediaPicker({ onChoose, onClose }: Props): ReactNode {
  const [file, setFile] = useState<MediaFile>();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [error, setError] = useState<string>();
  const alt = file ? (typed[file.id] ?? file.alt) : "";

  const choose = useAction({
    async run({ id, url, alt: stored }: MediaFile) {
      const json = { alt: alt.trim() };
      if (json.alt !== stored) await read(api.admin.media[":id"].$patch({ param: { id }, json }));
      onChoose({ url, ...json });
      onClose();
    },
    failure: "The alt text was not saved",
  });
  function confirm(): void {
    setError(alt.trim() ? undefined : "Say what the image shows");
    if (file && alt.trim()) choose.mutate(file);
  }
  function select(next: MediaFile): void {
    setFile(next);
    setError(undefined);
  }

  const footer = (
    <div className="grid w-full grid-cols-1 items-start gap-3 sm:grid-cols-[1fr_auto]">
      <TextField
        label="Alt text"
        hint="What the image shows, for someone who cannot see it. The library keeps it."
        error={error}
        disabled={!file}
        maxLength={limits.altText}
        value={alt}
        onChange={({ target }) => file && setTyped({ ...typed, [file.id]: target.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Or the key would go on to press the button that focus returns to.
          event.preventDefault();
          confirm();
        }}
      />
      <Button className="sm:mt-6.5" disabled={!file || choose.isPending} onClick={confirm}>
        Use this image
      </Button>
    </div>
  );
  return (
    <Dialog title="Choose an image" onClose={onClose} className="max-h-[90dvh] max-w-4xl" footer={footer}>
      <Uploader onUploaded={select}>
        <Library chosen={file?.id ?? null} onOpen={select} />
      </Uploader>
    </Dialog>
  );
}
