import { type ReactNode, useState } from "react";
import { dayIn, daysAfter } from "#contracts/days.ts";
import { shortDay } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { useListAddress } from "#web/ui/list-address.tsx";
export interface Days {
  from: string;
  to: string;
}

function presetsOn(today: string): Record<string, Days> {
  const last = (days: number): Days => ({ from: daysAfter(today, 1 - days), to: today });
  const monthsEnd = daysAfter(`${today.slice(0, 7)}-01`, -1);
  return {
    "Last 7 days": last(7),
    "Last 30 days": last(30),
    "Last 13 weeks": last(13 * 7),
    "Last 52 weeks": last(52 * 7),
    "Last month": { from: `${monthsEnd.slice(0, 7)}-01`, to: monthsEnd },
  };
}

const small = "control min-h-9 w-auto py-1 pl-2.5 text-sm";

function DayField({
  label,
  day,
  onChoose,
}: {
  label: string;
  day: string;
  onChoose: (day: string) => void;
}): ReactNode {
  // Its own, so that a year which is half typed is neither asked for nor put back.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="date"
      aria-label={label}
      className={`${small} max-sm:flex-1`}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (/^2\d{3}-/.test(value)) onChoose(value);
      }}
    />
  );
}

/** It lives in the address, so that a report can be linked to. */
export function usePeriod(): { days: Days; controls: ReactNode } {
  const [place, change] = useListAddress();
  const today = dayIn(firm().timeZone);
  const days = { from: place.get("from") ?? daysAfter(today, -29), to: place.get("to") ?? today };
  const presets = presetsOn(today);
  const preset = Object.keys(presets).find(
    (name) => presets[name]?.from === days.from && presets[name].to === days.to,
  );
  return {
    days,
    controls: (
      <>
        <select
          aria-label="Period"
          className={`${small} max-sm:basis-full`}
          value={preset ?? ""}
          onChange={({ target }) => change({ ...presets[target.value] })}
        >
          {!preset && <option value="">These days</option>}
          {Object.keys(presets).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <DayField label="From" day={days.from} onChoose={(from) => change({ ...days, from })} />
        <DayField label="To" day={days.to} onChoose={(to) => change({ ...days, to })} />
      </>
    ),
  };
}

export const inWords = ({ from, to }: Days): string =>
  from === to ? shortDay(from) : `${shortDay(from)} to ${shortDay(to)}`;
