import { type SubmitEvent, use, useLayoutEffect, useRef, useState } from "react";
import type { FieldValues } from "react-hook-form";
import type * as z from "zod/mini";
import type { FieldErrors } from "#contracts/errors.ts";
import { turnstileHeader } from "#contracts/page-options.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { ApiError, generalCause } from "./api.ts";
import { count } from "./counting.ts";
import { awaitsAnswer, forgetAttempt, forgetDraft, idempotencyKey, keepDraft } from "./form-drafts.ts";
import type { Validator } from "./form-validation.ts";
import { PageOptionsContext } from "./page-options.ts";
import { reloadOnce } from "./stale-build.ts";
import { loadToasts, type Toast, toast, withdrawToast } from "./toast.tsx";

interface Options<Output> {
  /** Unique on the site: the draft is kept under it. */
  name: string;
  loadSchema: () => Promise<z.ZodMiniType<Output, FieldValues>>;
  /** What the page adds to the values. */
  untyped?: () => Partial<Output>;
  /** Sends the values with these options, and answers what to tell the visitor. */
  send: (values: Output, options: { headers: Record<string, string>; init: RequestInit }) => Promise<Toast>;
  failure: Toast;
  /** In place of `failure`, when the form may have arrived all the same. */
  unconfirmed?: Toast;
  /** For a form that must not go twice: what to say if an unanswered try arrived, and the form has changed since. */
  earlierArrived?: string;
  /** How soon after the press the visitor must be told something, where the usual time-out is too long. */
  withinMs?: number;
  /** Whether it asks Turnstile for a token, on a site that has Turnstile. */
  screened?: boolean;
  /** What came back from sending this form without scripts. */
  posted?: PlainPostResult | undefined;
}

const unanswered = "Your last try got no answer, so we cannot tell whether it went through. Send it again.";

const scriptMs = 20_000;

/** Nothing, if a script is that long in loading. A browser would wait for minutes. */
function inTime<Value>(loading: Promise<Value>, ms = scriptMs): Promise<Value | undefined> {
  return Promise.race([loading, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}

/** For a form in server-rendered HTML. Its validation is loaded only once the visitor comes near it. */
export function usePublicForm<Output>(options: Options<Output>) {
  const { name, failure, unconfirmed = failure, withinMs, posted, earlierArrived } = options;
  const { turnstile } = use(PageOptionsContext);
  const ref = useRef<HTMLFormElement>(null);
  const validator = useRef<Promise<Validator<Output>>>(undefined);
  const busy = useRef(false);
  const begun = useRef(false);
  const [errors, setErrors] = useState<FieldErrors>(posted?.failure?.fields ?? {});
  const [problem, setProblem] = useState(posted?.failure && generalCause(posted.failure));
  const [sending, setSending] = useState(false);
  const [refill, setRefill] = useState(posted?.values);
  const [outcome, setOutcome] = useState<Toast>();

  useLayoutEffect(() => {
    if (awaitsAnswer(name)) setProblem((problem) => problem ?? unanswered);
    return ref.current ? keepDraft(name, ref.current) : undefined;
  }, [name]);

  /** A form that is sent without a key being pressed was begun all the same. */
  function reach(step: "begun" | "sent"): void {
    const form = name.split(":")[0];
    if (!begun.current) count("/forms", { form, step: "begun" });
    if (step === "sent") count("/forms", { form, step });
    begun.current = step === "begun";
  }

  function prepare(form: HTMLFormElement): Promise<Validator<Output>> {
    validator.current ??= Promise.all([
      import("./form-validation.ts"),
      options.loadSchema(),
      loadToasts(),
    ]).then(([{ attachValidator }, schema]) => attachValidator(form, schema, setErrors));
    return validator.current;
  }

  /** Whatever stops the check, the form is still sent, and the server decides. */
  async function proof(): Promise<Record<string, string>> {
    const form = ref.current;
    if (!options.screened || !turnstile || !form) return {};
    const token = await inTime(import("./turnstile.ts"))
      .then((loaded) => loaded?.freshToken(turnstile, form))
      .catch(() => undefined);
    return token ? { [turnstileHeader]: token } : {};
  }

  async function deliver(checker: Validator<Output>, typed: Output, signal?: AbortSignal): Promise<void> {
    setSending(true);
    setOutcome(undefined);
    for (const { title } of [failure, unconfirmed]) withdrawToast(title);
    const earlierTry = awaitsAnswer(name);
    try {
      const values = { ...typed, ...options.untyped?.() };
      const key = idempotencyKey(name, values, earlierArrived !== undefined);
      const told = await options.send(values, {
        headers: { "Idempotency-Key": key, ...(await proof()) },
        init: { signal },
      });
      toast(told);
      setOutcome(told);
      setRefill(undefined);
      checker.reset();
      forgetDraft(name);
      reach("sent");
    } catch (error) {
      console.error(error);
      const known = error instanceof ApiError;
      const refused = known && error.status > 0 && error.status < 500;
      // A refusal of this try says nothing of an earlier one.
      if (refused && (error.keyUsed || !earlierTry)) forgetAttempt(name);
      if (known && error.keyUsed && earlierArrived) return setProblem(earlierArrived);
      toast({ ...(refused ? failure : unconfirmed), tone: "failure" });
      if (known) {
        checker.refuse(error.fields);
        setProblem(generalCause(error));
      }
    } finally {
      setSending(false);
    }
  }

  function withoutValidator(form: HTMLFormElement): null {
    if (!navigator.onLine) setProblem("You are offline. Your text is kept here: send it when you are back.");
    else if (form.hasAttribute("action")) form.submit();
    else if (!reloadOnce())
      setProblem("Part of this page did not load. Copy your text, then reload the page.");
    return null;
  }

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    const deadline = withinMs ? AbortSignal.timeout(withinMs) : undefined;
    const checker = await inTime(prepare(form), withinMs).catch(() => withoutValidator(form));
    if (checker === undefined) setProblem("Nothing was sent, because this page is still loading. Try again.");
    const values = await checker?.check();
    if (checker && values) await deliver(checker, values, deadline);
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
      onInput: () => reach("begun"),
      onFocus: approach,
      onPointerOver: approach,
      method: "post",
      encType: "multipart/form-data",
    },
    // What is typed while it is being sent would be lost when the form is emptied.
    field: (field: string) => ({
      name: field,
      error: errors[field],
      defaultValue: refill?.[field],
      readOnly: sending,
    }),
    /** A cause that no field's own message gives. */
    problem,
    /** What the visitor was told of their last send, for a form that goes on showing it. */
    outcome,
    sending,
  };
}
