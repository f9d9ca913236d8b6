import type { ReactNode } from "react";
import { longDateTime } from "#web/lib/dates.ts";
import { ConfirmButton } from "./confirm-button.tsx";

interface Props {
  revisions: { id: string; version: number; title: string; createdAt: string; editorName: string | null }[];
  /** By version: what it is now, for one that needs no restoring. */
  marks: Record<number, string>;
  /** What restoring one does, as in "It becomes the draft". */
  restoring: string;
  onRestore: (id: string) => void;
}

export function RevisionList({ revisions, marks, restoring, onRestore }: Props): ReactNode {
  return (
    <ul className="max-h-96 divide-y overflow-y-auto text-sm">
      {revisions.map((revision) => (
        <li key={revision.id} className="flex min-h-14 items-center gap-4 py-2">
          <p className="grid min-w-0 flex-1">
            <span className="truncate font-medium">
              Version {revision.version}: {revision.title}
            </span>
            <span className="text-muted">
              {[longDateTime(revision.createdAt), revision.editorName].filter(Boolean).join(", by ")}
            </span>
          </p>
          {marks[revision.version] ? (
            <span className="text-muted">{marks[revision.version]}</span>
          ) : (
            <ConfirmButton
              variant="secondary"
              small
              question={`Restore version ${revision.version}?`}
              consequence={`It ${restoring}, and replaces anything unsaved in the editor. The current version stays in this list.`}
              confirmLabel="Restore"
              onConfirm={() => onRestore(revision.id)}
            >
              Restore
            </ConfirmButton>
          )}
        </li>
      ))}
    </ul>
  );
}
