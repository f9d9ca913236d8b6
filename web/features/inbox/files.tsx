import { Paperclip, X } from "lucide-react";
import type { ReactNode } from "react";
import type { AttachedFile } from "#contracts/inbox.ts";
import { api } from "#web/lib/api.ts";
import { fileSize } from "#web/lib/upload.ts";

export function Files({
  files,
  onRemove,
}: {
  files: AttachedFile[];
  onRemove?: (id: string) => void;
}): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul aria-label="Attachments" className="flex flex-wrap gap-2 text-sm">
      {files.map(({ id, name, bytes }) => (
        <li key={id} className="flex max-w-full items-center rounded-lg border bg-card">
          <a
            href={api.admin.attachments[":id"].$path({ param: { id } })}
            download
            className="flex min-h-8 min-w-0 items-center gap-1.5 px-2.5 py-1 hover:text-accent"
          >
            <Paperclip size={14} className="text-muted" />
            {/* Never cut short, since its ending says what kind of file it is. */}
            <span className="min-w-0 wrap-anywhere">{name}</span>{" "}
            <span className="text-xs whitespace-nowrap text-muted">{fileSize(bytes)}</span>
          </a>
          {onRemove && (
            <button
              type="button"
              aria-label={`Remove: ${name}`}
              className="grid size-8 flex-none place-items-center text-muted hover:text-danger"
              onClick={() => onRemove(id)}
            >
              <X size={14} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
