import { zodResolver } from "@hookform/resolvers/zod";
import {
  type DefaultValues,
  type FieldError,
  type FieldValues,
  get,
  type Path,
  type RegisterOptions,
  useForm,
} from "react-hook-form";
import type * as z from "zod/mini";
import { toast, withdrawToast } from "#web/ui/toast.tsx";
import { ApiError } from "./api.ts";
import { type Attempt, useAttempt } from "./use-attempt.ts";

interface Options<Input extends FieldValues, Output> {
  schema: z.ZodMiniType<Output, Input>;
  defaults?: DefaultValues<Input>;
  send: (values: Output, attempt: Attempt) => Promise<unknown>;
  /** The title of the toast that gives the server's reason. */
  failure: string;
  /** For a failure that came with no reason. */
  fallback?: string;
}

/** For a form that scripts draw: in a dialog, or on an account or admin screen. A failure keeps its values. */
export function useApiForm<Input extends FieldValues, Output>(options: Options<Input, Output>) {
  const form = useForm<Input, unknown, Output>({
    resolver: zodResolver(options.schema),
    defaultValues: options.defaults,
  });
  const { errors, isSubmitting } = form.formState;

  const attempt = useAttempt();

  const onSubmit = form.handleSubmit(async (values) => {
    withdrawToast(options.failure);
    try {
      await options.send(values, attempt.of(values));
      attempt.succeeded();
    } catch (error) {
      const known = error instanceof ApiError;
      if (!known) console.error(error);
      const description = known ? error.message : (options.fallback ?? "Please try again.");
      toast({ title: options.failure, description, tone: "failure" });
      for (const [name, message] of Object.entries(error instanceof ApiError ? error.fields : {})) {
        form.setError(name as Path<Input>, { message }, { shouldFocus: true });
      }
    }
  });

  return {
    form,
    formProps: { onSubmit, method: "post", noValidate: true },
    field: (name: Path<Input>, options?: RegisterOptions<Input>) => ({
      ...form.register(name, options),
      error: (get(errors, name) as FieldError | undefined)?.message,
    }),
    sending: isSubmitting,
  };
}
