import type { ReactNode } from "react";
import type { DefaultValues, FieldValues } from "react-hook-form";
import { type Toast, toast } from "#web/lib/toast.tsx";
import { type SaveAttempt, type SaveForm, type SaveOptions, useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { EditNotice } from "./edit-notice.tsx";

type Props<Input extends FieldValues, Output> = Omit<SaveOptions<Input, Output>, "save" | "stored"> & {
  title: string;
  description?: string;
  submitLabel: string;
  /** For what cannot be undone. */
  danger?: boolean;
  /** For long texts. */
  wide?: boolean;
  /** What is stored now, or what a new record starts with. */
  defaults?: DefaultValues<Input>;
  /** Answers what to tell the user, unless another step follows. */
  send: (values: Output, attempt: SaveAttempt<Output>) => Promise<Toast | undefined>;
  onClose: () => void;
  children: (form: SaveForm<Input, Output>) => ReactNode;
};

/** A short form on an account or admin screen. On success it closes, and what is on screen is fetched again. */
export function FormDialog<Input extends FieldValues, Output>(props: Props<Input, Output>): ReactNode {
  const { title, description, submitLabel, danger, wide, defaults, send, onClose, children, ...options } =
    props;
  const form = useSaveForm({
    ...options,
    stored: defaults ?? ({} as DefaultValues<Input>),
    async save(values: Output, attempt) {
      const outcome = await send(values, attempt);
      if (outcome) toast(outcome);
      onClose();
      return undefined;
    },
  });
  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      className={wide ? "max-h-[90dvh] max-w-3xl" : undefined}
    >
      <form {...form.formProps} className="grid grid-cols-1 gap-5">
        {children(form)}
        <EditNotice of={form} />
        <SubmitButton
          variant={danger ? "danger" : "primary"}
          sending={form.sending}
          busyLabel="Working..."
          className="justify-self-end"
        >
          {submitLabel}
        </SubmitButton>
      </form>
    </Dialog>
  );
}
