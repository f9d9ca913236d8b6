import type { ReactNode } from "react";
import { ConfirmButton } from "./confirm-button.tsx";
import { DialogButton } from "./dialog-button.tsx";

interface Props {
  /** Tells this row's buttons from the others'. */
  name: string;
  dialog: (close: () => void) => ReactNode;
  question: string;
  consequence: string;
  /** None for a record that cannot be deleted. */
  onDelete: (() => void) | undefined;
}

export function EditOrDelete({ name, dialog, onDelete, ...warning }: Props): ReactNode {
  return (
    <>
      <DialogButton variant="secondary" small aria-label={`Edit: ${name}`} dialog={dialog}>
        Edit
      </DialogButton>
      {onDelete && (
        <ConfirmButton
          variant="quiet"
          small
          aria-label={`Delete: ${name}`}
          confirmLabel="Delete"
          onConfirm={onDelete}
          {...warning}
        >
          Delete
        </ConfirmButton>
      )}
    </>
  );
}
