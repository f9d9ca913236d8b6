import { zodResolver } from "@hookform/resolvers/zod";
import { type BaseSyntheticEvent, useRef } from "react";
import {
  type DefaultValues,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type RegisterOptions,
  set,
  useForm,
} from "react-hook-form";
import type * as z from "zod/mini";
import { ApiError } from "./api.ts";
import { failureToast, unconfirmedTitle } from "./failure-toast.ts";
import { toast, withdrawToast } from "./toast.tsx";
import { type Attempt, useAttempt } from "./use-attempt.ts";

interface Options<Input extends FieldValues, Output> {
  schema: z.ZodMiniType<Output, Input>;
  defaults?: DefaultValues<Input>;
  send: (values: Output, attempt: Attempt) => Promise<unknown>;
  /** The title of the toast that gives the server's reason. */
  failure: string;
  /** For a failure that came with no reason. */
  fallback?: string;
  /** For what works only once: what to do if it is refused after a try that got no answer. */
  ifDoneAlready?: string;
}

const halfTyped: Record<string, string> = {
  date: "This date is incomplete, or is not a real day",
  time: "This time is incomplete",
  "datetime-local": "This needs both a real day and a time",
  number: "This is not a number",
};

/** A browser reports a half-typed date or number as empty, which an optional field would take for "none". */
function halfTypedFields(form: HTMLFormElement | null): FieldErrors {
  const inputs = [...(form?.querySelectorAll("input") ?? [])].filter((input) => input.validity.badInput);
  const errors = {};
  for (const { name, type } of inputs) set(errors, name, { type: "badInput", message: halfTyped[type] });
  return errors;
}

/** For a form that scripts draw: in a dialog, or on an account or admin screen. A failure keeps its values. */
export function useApiForm<Input extends FieldValues, Output>(options: Options<Input, Output>) {
  const ref = useRef<HTMLFormElement>(null);
  const form = useForm<Input, unknown, Output>({
    async resolver(...args) {
      const checked = await zodResolver(options.schema)(...args);
      const errors = halfTypedFields(ref.current);
      if (Object.keys(errors).length === 0) return checked;
      return { values: {}, errors: { ...checked.errors, ...errors } as FieldErrors<Input> };
    },
    defaultValues: options.defaults,
  });
  const { errors, isSubmitting } = form.formState;
  const attempt = useAttempt();
  const busy = useRef(false);
  const unanswered = useRef(false);

  async function send(values: Output): Promise<void> {
    withdrawToast(options.failure);
    withdrawToast(unconfirmedTitle);
    try {
      await options.send(values, attempt.of(values));
      attempt.succeeded();
    } catch (thrown) {
      if (!(thrown instanceof ApiError)) console.error(thrown);
      const error =
        thrown instanceof ApiError ? thrown : new ApiError(0, options.fallback ?? "Please try again.");
      if (unanswered.current && options.ifDoneAlready && [400, 409].includes(error.status))
        return toast({ title: "Your earlier try probably worked", description: options.ifDoneAlready });
      unanswered.current ||= error.unconfirmed;
      toast(failureToast(options.failure, error));
      for (const [name, message] of Object.entries(error.fields))
        form.setError(name as Path<Input>, { message }, { shouldFocus: true });
    }
  }

  async function onSubmit(event?: BaseSyntheticEvent): Promise<void> {
    event?.preventDefault();
    // React passes a dialog's events on to the form that opened it.
    event?.stopPropagation();
    if (busy.current) return;
    busy.current = true;
    await form.handleSubmit(send)(event);
    busy.current = false;
  }

  return {
    form,
    formProps: { ref, onSubmit, method: "post", noValidate: true },
    field: (name: Path<Input>, options?: RegisterOptions<Input>) => ({
      ...form.register(name, options),
      error: (get(errors, name) as FieldError | undefined)?.message,
    }),
    sending: isSubmitting,
  };
}
