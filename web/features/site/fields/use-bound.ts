import { type RefObject, useEffect } from "react";
import { type FieldValues, get, type UseFormReturn, useWatch } from "react-hook-form";
import type { Bound } from "./fields.tsx";

/** Joins `Fields` to a form. After a refused save, it puts the focus on the first field at fault. */
export function useBound<Input extends FieldValues, Output>(of: {
  form: UseFormReturn<Input, unknown, Output>;
  formProps: { ref: RefObject<HTMLFormElement | null> };
}): Bound {
  const form = of.form as unknown as UseFormReturn;
  const { errors, submitCount, isSubmitted } = form.formState;
  const values = useWatch({ control: form.control });
  const element = of.formProps.ref;
  useEffect(() => {
    if (submitCount === 0) return;
    // A frame later, since a closed block opens first.
    const frame = requestAnimationFrame(() => {
      const atFault = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
      atFault?.closest("details")?.setAttribute("open", "");
      atFault?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [submitCount, element]);
  return {
    values,
    onChange(changes) {
      for (const [name, value] of Object.entries(changes)) form.setValue(name, value, { shouldDirty: true });
      if (isSubmitted && Object.keys(errors).length > 0) void form.trigger();
    },
    errorAt: (path) =>
      (get(errors, `${path}.message`) ?? get(errors, `${path}.root.message`)) as string | undefined,
  };
}
