import { type ComponentProps, type ReactNode, useId } from "react";
import { useChoices } from "#web/lib/site-choices.ts";
import { TextField } from "./fields.tsx";

/** Any name will do. One that has a profile brings it along. */
export function PersonField(props: ComponentProps<typeof TextField>): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <TextField
        list={id}
        autoComplete="off"
        hint="A name with a profile shows its photo and biography."
        {...props}
      />
      <datalist id={id}>
        {[...new Set(useChoices().people)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
