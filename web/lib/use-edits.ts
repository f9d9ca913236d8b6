import { use, useEffect, useEffectEvent, useRef, useState } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";
import { changedFields, compareEdits, only } from "./edits.ts";
import { keepUnsavedText, type Unconfirmed, UnsavedTextOwner, unsavedText } from "./unsaved-text.ts";

interface EditState {
  /** The form holds text that the browser kept from an earlier visit. */
  recovered: boolean;
  /** The form has taken in changes that were made elsewhere, beside those typed here. */
  merged: boolean;
  /** What the server now holds in the fields that were also changed here. */
  clashes: FieldValues;
}

export interface Edits extends EditState {
  changed(): string[];
  /** Whether any clash still stands. */
  undecided(): boolean;
  unconfirmed(): Unconfirmed | undefined;
  setUnconfirmed(attempt: Unconfirmed | undefined): void;
  /** The form that was sent as `sent` is stored as `saved`. What was typed meanwhile stays. */
  settle(sent: FieldValues, saved: FieldValues): void;
  keepMine(): void;
  discard(): void;
}

const calm: EditState = { recovered: false, merged: false, clashes: {} };

/**
 * Keeps what was typed apart from what is stored. The first is copied to the browser under `keepAs`,
 * and the form follows the second wherever nothing was typed.
 */
export function useEdits(form: UseFormReturn, stored: FieldValues, keepAs: string | undefined): Edits {
  const owner = use(UnsavedTextOwner);
  const [state, setState] = useState(calm);
  const held = useRef({
    before: stored,
    theirs: stored,
    unconfirmed: undefined as Unconfirmed | undefined,
  }).current;
  const unkept = useRef(false);

  const changed = (): string[] => changedFields(held.before, form.getValues());

  function put(values: FieldValues): void {
    for (const [field, value] of Object.entries(values)) form.setValue(field, structuredClone(value) ?? null);
  }

  function keep(): void {
    if (!keepAs) return;
    const fields = changed();
    const { before, unconfirmed } = held;
    const text = { changes: only(form.getValues(), fields), before: only(before, fields), unconfirmed };
    unkept.current = !keepUnsavedText(owner, keepAs, fields.length > 0 ? text : undefined);
  }

  function follow(theirs: FieldValues): void {
    const { before, unconfirmed } = held;
    const typed = changed().length > 0;
    const { taken, clashing } = compareEdits({
      before,
      mine: form.getValues(),
      theirs,
      unconfirmed: unconfirmed?.changes,
    });
    held.theirs = theirs;
    held.before = { ...theirs, ...only(before, clashing) };
    put(only(theirs, taken));
    const dirty = changed().length > 0;
    setState(({ recovered, merged }) => ({
      recovered: recovered && dirty,
      merged: dirty && (merged || (!unconfirmed && taken.some((field) => field !== "version"))),
      clashes: only(theirs, clashing),
    }));
    if (typed) keep();
  }

  const recover = useEffectEvent((): void => {
    const kept = keepAs && unsavedText(owner, keepAs);
    if (!kept) return;
    const { changes, before = kept.version === stored.version ? stored : {}, unconfirmed } = kept;
    held.before = { ...stored, ...only(before, Object.keys(changes)) };
    held.unconfirmed = unconfirmed;
    put(changes);
    setState({ ...calm, recovered: true });
    follow(stored);
  });
  // Not a layout effect, which would come before the form's own component is watching its fields.
  useEffect(() => recover(), []);

  const onStored = useEffectEvent(() => follow(stored));
  const storedText = JSON.stringify(stored);
  // biome-ignore lint/correctness/useExhaustiveDependencies: callers make the object afresh on each render
  useEffect(() => onStored(), [storedText]);

  const onTyped = useEffectEvent(keep);
  const onLeaving = useEffectEvent((event: Event): void => {
    // Another tab may have kept its own text under this name since.
    if (changed().length > 0) keep();
    if (unkept.current) event.preventDefault();
  });
  useEffect(() => {
    const leaving = (event: Event): void => onLeaving(event);
    addEventListener("beforeunload", leaving);
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback: ({ name: field }) => field && onTyped(),
    });
    return () => {
      unsubscribe();
      removeEventListener("beforeunload", leaving);
    };
  }, [form]);

  function startFrom(saved: FieldValues, typed: FieldValues = {}): void {
    Object.assign(held, { before: saved, theirs: saved, unconfirmed: undefined });
    // A reset also ends the checking at each keystroke that a refused save begins.
    form.reset(structuredClone({ ...saved, ...typed }));
    setState(calm);
    keep();
  }

  return {
    ...state,
    changed,
    undecided: () => changedFields(held.before, held.theirs).length > 0,
    unconfirmed: () => held.unconfirmed,
    setUnconfirmed(attempt) {
      held.unconfirmed = attempt;
      keep();
    },
    settle(sent, saved) {
      const now = form.getValues();
      startFrom(saved, only(now, changedFields(sent, now)));
    },
    keepMine() {
      held.before = held.theirs;
      setState(calm);
      keep();
    },
    discard: () => startFrom(held.theirs),
  };
}
