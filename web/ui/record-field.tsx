import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Control, type FieldValues, type Path, useController } from "react-hook-form";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "./button.tsx";
import { Field } from "./fields.tsx";
export interface Findable {
  /** In the singular. */
  noun: string;
  search: (q: string) => Promise<{ id: string; name: string; detail?: string | null }[]>;
  nameOf: (id: string) => Promise<string>;
}

interface Props<Values extends FieldValues, Output> {
  label: string;
  name: Path<Values>;
  control: Control<Values, unknown, Output>;
  among: Findable;
  optional?: boolean;
  hint?: ReactNode;
  className?: string;
}

const mostOffered = 5;

/** Holds the id of one record out of too many for a select. */
export function RecordField<Values extends FieldValues, Output>({
  name,
  control,
  among,
  ...props
}: Props<Values, Output>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const [typed, setTyped] = useState("");
  const q = useSettled(typed.trim());
  const id: string = field.value ?? "";
  const chosen = useQuery({
    queryKey: ["name", among.noun, id],
    queryFn: () => among.nameOf(id),
    enabled: id !== "",
  });
  const found = useQuery({
    queryKey: ["find", among.noun, q],
    queryFn: () => among.search(q),
    enabled: q !== "",
  });
  const offered = typed ? found.data?.slice(0, mostOffered) : undefined;
  function choose(next: string, inputId: string): void {
    field.onChange(next);
    setTyped("");
    document.getElementById(inputId)?.focus();
  }
  return (
    <Field {...props} error={fieldState.error?.message ?? (found.error ?? chosen.error)?.message}>
      {(input) => (
        <>
          <div className="flex gap-2">
            <input
              {...input}
              ref={field.ref}
              className="control min-w-0"
              autoComplete="off"
              placeholder={id ? "" : `Search for a ${among.noun}`}
              readOnly={id !== ""}
              value={id ? (chosen.data ?? "") : typed}
              onChange={({ target }) => setTyped(target.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || !typed) return;
                event.preventDefault();
                if (offered?.[0] && q === typed.trim()) choose(offered[0].id, input.id);
              }}
            />
            {id && (
              <Button
                variant="secondary"
                aria-label={`Change the ${among.noun}`}
                onClick={() => choose("", input.id)}
              >
                Change
              </Button>
            )}
          </div>
          <div role="status" className="grid grid-cols-1 text-sm">
            {offered?.length === 0 && <p className="mt-1.5 text-muted">No {among.noun} matches.</p>}
            {offered?.map((one) => (
              <button
                key={one.id}
                type="button"
                className="mt-1 truncate rounded-lg border px-3 py-2 text-left hover:bg-tint"
                onClick={() => choose(one.id, input.id)}
              >
                <span className="font-medium">{one.name}</span>{" "}
                <span className="text-muted">{one.detail}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </Field>
  );
}
