import { CalendarDays } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { Field } from "./fields.tsx";

const loadCalendar = () => import("./calendar-popover.tsx");
const CalendarPopover = lazy(loadCalendar);
const LongDay = lazy(async () => ({ default: (await loadCalendar()).LongDay }));

interface Props {
  label: string;
  name: string;
  error?: string | undefined;
  hint?: string;
  required?: boolean;
  defaultValue?: string | undefined;
  /** The last day that can be picked. */
  until?: string;
  /** The days to mark as having free times. It is asked when the calendar opens. */
  freeDays?: () => Promise<string[]>;
  onChange?: (day: string) => void;
}

/** A calendar day from today on. With scripts off it is the browser's own date field. */
export function DateField({
  name,
  defaultValue,
  until,
  required,
  freeDays,
  onChange,
  ...field
}: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [day, setDay] = useState("");
  const [open, setOpen] = useState(false);

  // The input holds the value, so a restored draft and a form reset both reach it first.
  useEffect(() => {
    const form = input.current?.form;
    const follow = (): void => setDay(input.current?.value ?? "");
    const afterReset = (): unknown => setTimeout(follow);
    follow();
    form?.addEventListener("reset", afterReset);
    return () => form?.removeEventListener("reset", afterReset);
  }, []);

  useEffect(() => onChange?.(day), [day, onChange]);

  function pick(picked: string): void {
    if (input.current) input.current.value = picked;
    // So that the draft and the error follow, as they do for typing.
    input.current?.dispatchEvent(new Event("input", { bubbles: true }));
    setDay(picked);
    setOpen(false);
  }

  const prepare = (): unknown => loadCalendar().catch(() => undefined);

  return (
    <Field {...field} optional={!required}>
      {({ id, ...control }) => (
        <>
          <button
            ref={button}
            id={id}
            type="button"
            className="control flex items-center gap-2.5 text-left noscript:hidden"
            aria-labelledby={`${id}-name ${id}-value`}
            aria-describedby={control["aria-describedby"]}
            aria-haspopup="dialog"
            aria-expanded={open}
            onPointerEnter={prepare}
            onFocus={prepare}
            onClick={() => setOpen(!open)}
          >
            <span id={`${id}-name`} hidden>
              {field.label}
            </span>
            <CalendarDays size={18} className="text-muted" />
            <span id={`${id}-value`} className={day ? "truncate" : "text-muted"}>
              {day ? (
                <Suspense fallback={day}>
                  <LongDay day={day} />
                </Suspense>
              ) : (
                "Select a date"
              )}
            </span>
          </button>
          <input
            ref={input}
            type="date"
            name={name}
            defaultValue={defaultValue}
            max={until}
            title={field.label}
            className="control hidden noscript:block"
            {...control}
          />
          {open && (
            <Suspense>
              <CalendarPopover
                anchor={button}
                day={day}
                until={until}
                freeDays={freeDays}
                onPick={pick}
                onClose={() => setOpen(false)}
              />
            </Suspense>
          )}
        </>
      )}
    </Field>
  );
}
