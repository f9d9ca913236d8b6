import { type SubmitEvent, use, useLayoutEffect, useRef, useState } from "react";
import type { FieldValues } from "react-hook-form";
import type * as z from "zod/mini";
import type { FieldErrors } from "#contracts/errors.ts";
import { turnstileHeader } from "#contracts/page-options.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { loadToasts, type Toast, toast, withdrawToast } from "#web/ui/toast.tsx";
import { ApiError, generalCause } from "./api.ts";
import { keepDraft } from "./form-drafts.ts";
import type { Validator } from "./form-validation.ts";
import { PageOptionsContext } from "./page-options.ts";
import { reloadOnce } from "./stale-build.ts";
import { useAttempt } from "./use-attempt.ts";

interface Options<Output> {
  /** Unique on the site: the draft is kept under it. */
  name: string;
  loadSchema: () => Promise<z.ZodMiniType<Output, FieldValues>>;
  /** Sends the values with these headers, and answers what to tell the visitor. */
  send: (values: Output, options: { headers: Record<string, string> }) => Promise<Toast>;
  failure: Toast;
  /** Whether it asks Turnstile for a token, on a site that has Turnstile. */
  screened?: boolean;
  /** What came back from sending this form without scripts. */
  posted?: PlainPostResult | undefined;
}

/** For a form in server-rendered HTML. Its validation is loaded only once the visitor comes near it. */
export function usePublicForm<Output>({
  name,
  loadSchema,
  send,
  failure,
  screened,
  posted,
}: Options<Output>) {
  const { turnstile } = use(PageOptionsContext);
  const ref = useRef<HTMLFormElement>(null);
  const validator = useRef<Promise<Validator<Output>>>(undefined);
  const attempt = useAttempt();
  const busy = useRef(false);
  const [errors, setErrors] = useState<FieldErrors>(posted?.failure?.fields ?? {});
  const [problem, setProblem] = useState(posted?.failure && generalCause(posted.failure));
  const [sending, setSending] = useState(false);
  const [refill, setRefill] = useState(posted?.values);

  useLayoutEffect(() => (ref.current ? keepDraft(name, ref.current) : undefined), [name]);

  function prepare(form: HTMLFormElement): Promise<Validator<Output>> {
    validator.current ??= Promise.all([import("./form-validation.ts"), loadSchema(), loadToasts()]).then(
      ([{ attachValidator }, schema]) => attachValidator(form, schema, setErrors),
    );
    return validator.current;
  }

  /** Whatever stops the check, the form is still sent, and the server decides. */
  async function proof(): Promise<Record<string, string>> {
    const form = ref.current;
    if (!screened || !turnstile || !form) return {};
    const token = await import("./turnstile.ts")
      .then(({ freshToken }) => freshToken(turnstile, form))
      .catch(() => undefined);
    return token ? { [turnstileHeader]: token } : {};
  }

  async function deliver(checker: Validator<Output>, values: Output): Promise<void> {
    setSending(true);
    withdrawToast(failure.title);
    try {
      toast(await send(values, { headers: { ...attempt.of(values).headers, ...(await proof()) } }));
      attempt.succeeded();
      setRefill(undefined);
      checker.reset();
    } catch (error) {
      console.error(error);
      toast({ ...failure, tone: "failure" });
      if (error instanceof ApiError) {
        checker.refuse(error.fields);
        setProblem(generalCause(error));
      }
    } finally {
      setSending(false);
    }
  }

  function withoutValidator(form: HTMLFormElement): void {
    if (!navigator.onLine) setProblem("You are offline. Your text is kept here: send it when you are back.");
    else if (form.hasAttribute("action")) form.submit();
    else if (!reloadOnce())
      setProblem("Part of this page did not load. Copy your text, then reload the page.");
  }

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    const checker = await prepare(form).catch(() => withoutValidator(form));
    const values = await checker?.check();
    if (checker && values) await deliver(checker, values);
    busy.current = false;
  }

  const approach = (): void => {
    if (ref.current) prepare(ref.current).catch(() => undefined);
  };

  return {
    // Multipart, because URL-encoding would triple a long message in a non-Latin script.
    formProps: {
      ref,
      onSubmit,
      onFocus: approach,
      onPointerOver: approach,
      method: "post",
      encType: "multipart/form-data",
    },
    field: (field: string) => ({ name: field, error: errors[field], defaultValue: refill?.[field] }),
    /** A cause that no field's own message gives. */
    problem,
    sending,
  };
}
