import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

interface FieldProps {
  label: string;
  error?: string | undefined;
  hint?: ReactNode;
  optional?: boolean;
  className?: string | undefined;
}

interface ControlProps {
  id: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

function FieldError({ id, error }: { id: string; error: string | undefined }): ReactNode {
  return (
    error && (
      <p id={id} role="alert" className="mt-1.5 text-sm text-danger">
        {error}
      </p>
    )
  );
}

/** A label, a hint and an error, tied to whatever control `children` draws. */
export function Field(
  props: FieldProps & {
    /** For a control that a browser does not focus by its label. */
    onLabelClick?: () => void;
    children: (control: ControlProps) => ReactNode;
  },
): ReactNode {
  const { label, error, hint, optional, className, onLabelClick, children } = props;
  const id = useId();
  const describedBy = clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined;
  return (
    <div className={clsx("min-w-0", className)}>
      <div className="mb-1.5 flex items-baseline justify-between gap-3 text-sm">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: a keyboard goes straight to the control */}
        <label htmlFor={id} className="font-medium" onClick={onLabelClick}>
          {label}
        </label>
        {optional && <span className="text-xs text-muted">Optional</span>}
      </div>
      {children({ id, "aria-invalid": error ? true : undefined, "aria-describedby": describedBy })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
      <FieldError id={`${id}-error`} error={error} />
    </div>
  );
}

function split<T extends FieldProps>({ label, error, hint, optional, className, ...control }: T) {
  return [{ label, error, hint, optional, className }, control] as const;
}

export function TextField(props: FieldProps & ComponentProps<"input">): ReactNode {
  const [field, input] = split(props);
  return <Field {...field}>{(control) => <input className="control" {...control} {...input} />}</Field>;
}

export function TextArea(props: FieldProps & ComponentProps<"textarea">): ReactNode {
  const [field, input] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea className="control min-h-[120px]" {...control} {...input} />}
    </Field>
  );
}

/** Native, because Radix's Select injects a style element that our policy blocks. */
export function SelectField(props: FieldProps & ComponentProps<"select">): ReactNode {
  const [field, input] = split(props);
  return <Field {...field}>{(control) => <select className="control" {...control} {...input} />}</Field>;
}

export function Checkbox({
  children,
  error,
  ...input
}: ComponentProps<"input"> & { error?: string | undefined }): ReactNode {
  const id = useId();
  return (
    <div>
      <label className="flex gap-3 text-sm text-muted">
        <input
          type="checkbox"
          className="size-5 flex-none accent-accent"
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? id : undefined}
          {...input}
        />
        <span>{children}</span>
      </label>
      <FieldError id={id} error={error} />
    </div>
  );
}

/** A select's choices, as values and their labels. */
export function Options({ options }: { options: Record<string, string> }): ReactNode {
  // An object lists a key such as the tag "2027" before all others, even the choice of none.
  const blankFirst = Object.entries(options).sort(([a], [b]) => Number(b === "") - Number(a === ""));
  return blankFirst.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
