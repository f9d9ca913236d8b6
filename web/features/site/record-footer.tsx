import type { ComponentProps, ReactNode } from "react";
import { SubmitButton } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";

interface Props {
  editor: ComponentProps<typeof EditNotice>["of"] & { sending: boolean };
  noun: string;
  /** Absent while the record follows its default. */
  onReset: (() => void) | undefined;
}

/** The foot of a long form, which stays in view. */
export function RecordFooter({ editor, noun, onReset }: Props): ReactNode {
  return (
    <div className="sticky bottom-0 z-10 -mx-4 grid grid-cols-1 gap-3 border-t bg-sunken px-4 py-3">
      <EditNotice of={editor} />
      <div className="flex flex-wrap items-center gap-2">
        <SubmitButton sending={editor.sending} busyLabel="Saving...">
          Save {noun}
        </SubmitButton>
        {onReset && (
          <ConfirmButton
            variant="quiet"
            small
            question="Go back to the defaults?"
            consequence={`All that you have entered here is lost, and the site shows ${noun} that it came with, at once.`}
            confirmLabel="Reset"
            onConfirm={onReset}
          >
            Reset to the defaults
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
