import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import { Popover } from "radix-ui";
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { DayPicker } from "react-day-picker";
import { longDay } from "#contracts/days.ts";

const arrow = "grid size-9 place-items-center rounded-lg hover:bg-strong/6 aria-disabled:opacity-30";

const dot = "after:pointer-events-none after:size-1 after:rounded-full after:bg-accent";

const classNames = {
  months: "relative",
  month_caption: "flex h-9 items-center px-2 font-semibold",
  nav: "absolute right-0 flex",
  button_previous: arrow,
  button_next: arrow,
  chevron: "size-4 fill-current",
  weekday: "h-9 text-xs font-normal text-muted",
  day: "p-0",
  hidden: "invisible",
  day_button: "size-10 rounded-lg text-sm enabled:hover:bg-tint disabled:opacity-35",
  today: "font-semibold text-accent",
  selected: "*:bg-accent! *:text-on-accent",
};

// "15" and not "15th": someone using voice control says what they see, and the name must contain it.
function labelDayButton(date: Date, { today, selected, free }: Record<string, boolean>): string {
  return [
    today && "Today",
    format(date, "EEEE, MMMM d, yyyy"),
    free && "has free times",
    selected && "selected",
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  anchor: RefObject<HTMLButtonElement | null>;
  day: string;
  until: string | undefined;
  freeDays: (() => Promise<string[]>) | undefined;
  /** An empty string when the chosen day is clicked again. */
  onPick: (day: string) => void;
  onClose: () => void;
}

export default function CalendarPopover({ anchor, day, until, freeDays, onPick, onClose }: Props): ReactNode {
  const today = new Date();
  const selected = day ? parseISO(day) : undefined;
  const [free, setFree] = useState<string[]>([]);
  // The marks are only a help. If they cannot be had, picking a day says why.
  const loadMarks = useEffectEvent(() => freeDays?.().then(setFree, () => undefined));
  useEffect(() => void loadMarks(), []);
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor as RefObject<HTMLButtonElement>} />
      <Popover.Portal>
        <Popover.Content
          aria-label="Choose a date"
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="card appear z-50 rounded-xl border-edge/60 p-3 shadow-float"
          // The calendar puts focus on a day by itself.
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={() => document.activeElement === document.body && anchor.current?.focus()}
          onInteractOutside={(event) =>
            anchor.current?.contains(event.target as Node) && event.preventDefault()
          }
        >
          <DayPicker
            mode="single"
            autoFocus
            classNames={classNames}
            labels={{ labelDayButton }}
            modifiers={{ free: (date) => free.includes(format(date, "yyyy-MM-dd")) }}
            modifiersClassNames={{
              free: `relative ${dot} after:absolute after:bottom-1 after:left-1/2 after:-translate-x-1/2`,
            }}
            selected={selected}
            defaultMonth={selected}
            startMonth={today}
            disabled={[{ before: today }, ...(until ? [{ after: parseISO(until) }] : [])]}
            onSelect={(date) => onPick(date ? format(date, "yyyy-MM-dd") : "")}
          />
          {freeDays && (
            <p
              className={`mt-1 flex items-center justify-end gap-2 px-2 text-xs text-muted after:-order-1 ${dot} ${free.length > 0 ? "" : "invisible"}`}
            >
              Has free times
            </p>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** Here, so that the date library loads with the calendar and not with the page. */
export function LongDay({ day }: { day: string }): ReactNode {
  return longDay(day);
}
