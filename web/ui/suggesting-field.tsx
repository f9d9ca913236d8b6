import { type ComponentProps, type ReactNode, useId } from "react";
import { TextField } from "./fields.tsx";

/** A text field that offers what has been used before, and takes anything. */
export function SuggestingField({
  suggestions,
  ...props
}: ComponentProps<typeof TextField> & { suggestions: string[] }): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0 flex-1">
      <TextField list={id} autoComplete="off" {...props} />
      <datalist id={id}>
        {suggestions.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </div>
  );
}
