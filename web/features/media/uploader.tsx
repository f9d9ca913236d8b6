import { useQueryClient } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Upload } from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { limits } from "#contracts/limits.ts";
import { api, read } from "#web/lib/api.ts";
import { withinLimit } from "#web/lib/upload.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { MediaFile } from "./library.tsx";

interface Progress {
  total: number;
  done: number;
  refused: { file: File; reason: string }[];
}
const idle: Progress = { total: 0, done: 0, refused: [] };

/** One at a time, since the Worker holds each in memory. Files that are added meanwhile join the line. */
function useUploads(onUploaded: Props["onUploaded"]) {
  const client = useQueryClient();
  const [progress, setProgress] = useState(idle);
  const line = useRef(Promise.resolve());

  async function send(file: File): Promise<void> {
    const refused: Progress["refused"] = [];
    try {
      const query = { name: file.name.slice(0, limits.fileName) };
      const stored = await read(api.admin.media.$post({ query }, withinLimit(file, limits.imageBytes)));
      onUploaded?.(stored);
    } catch (error) {
      refused.push({ file, reason: error instanceof Error ? error.message : String(error) });
    }
    void client.invalidateQueries({ queryKey: ["images"] });
    setProgress((now) => ({ ...now, done: now.done + 1, refused: [...now.refused, ...refused] }));
  }
  function add(files: File[]): void {
    setProgress((now) =>
      now.done < now.total ? { ...now, total: now.total + files.length } : { ...idle, total: files.length },
    );
    for (const file of files) line.current = line.current.then(() => send(file));
  }
  return { ...progress, add };
}

function statusOf({ total, done, refused }: Progress): string {
  if (done < total) return `Uploading ${done + 1} of ${total}...`;
  const stored = total - refused.length;
  return stored > 0 ? `${stored} ${stored === 1 ? "image" : "images"} uploaded.` : "";
}

interface Props {
  onUploaded?: (file: MediaFile) => void;
  /** Files may be dropped on these too. */
  children: ReactNode;
}

export function Uploader({ onUploaded, children }: Props): ReactNode {
  const uploads = useUploads(onUploaded);
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop") uploads.add([...event.dataTransfer.files]);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same for a keyboard
    <div className="grid grid-cols-1 gap-4" onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <div
        className={clsx(
          "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl border border-dashed p-4 text-sm transition-colors",
          over ? "border-accent bg-tint" : "border-edge",
        )}
      >
        <Button variant="secondary" small onClick={() => input.current?.click()}>
          <Upload size={16} /> Upload images
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          multiple
          aria-label="Image files"
          accept="image/png,image/jpeg,image/webp,image/avif,image/gif,image/heic,image/svg+xml"
          onChange={({ target }) => {
            uploads.add([...(target.files ?? [])]);
            // Or choosing the same file again, once corrected, would not count as a change.
            target.value = "";
          }}
        />
        <p className="min-w-48 flex-1 text-muted">
          Or drop them here. Photos and logos, SVG too, up to {limits.imageBytes / 1024 / 1024} MB each.
        </p>
        <p role="status" className="font-medium empty:absolute">
          {statusOf(uploads)}
        </p>
      </div>
      {uploads.refused.length > 0 && (
        <Notice tone="failure">
          <ul className="grid gap-1 wrap-anywhere">
            {uploads.refused.map(({ file, reason }) => (
              <li key={`${file.name}${file.lastModified}`}>
                <strong className="font-medium">{file.name}</strong>: {reason}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {children}
    </div>
  );
}
