import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { SelectField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";

interface When {
  startsAt?: string;
  endsAt?: string;
  except?: string;
}

export const useConsultants = (query: When = {}) =>
  useQuery({
    queryKey: ["consultants", query],
    queryFn: () => read(api.admin.consultants.$get({ query })),
    placeholderData: keepPreviousData,
  });

const states = {
  free: ["free", ""],
  "outside-hours": ["outside their hours", "This is outside their hours. You can still give it to them."],
  full: [
    "at their daily limit",
    "They have reached their limit for that day. You can still give it to them.",
  ],
  busy: ["busy", "Their calendar shows them busy then. You can still give it to them."],
  off: ["day off", "That is one of their days off. You can still give it to them."],
  booked: ["booked", "They have another booking then, so they cannot take this one."],
} as const;

interface Props {
  when: When;
  /** Null is no consultant. Undefined, where `orAnyone` allows it, is whoever is free. */
  value: string | null | undefined;
  onChange: (consultantId: string | null | undefined) => void;
  orAnyone?: boolean;
  error: string | undefined;
}

/** Says of each colleague how they stand at that time, since an invitation cannot be taken back unseen. */
export function ConsultantField({ when, value, onChange, orAnyone, error }: Props): ReactNode {
  const query = useConsultants(when);
  // Someone with no hours is always outside them, which is no news.
  const people = (query.data?.items ?? []).map((one) => ({
    ...one,
    state: one.linkName || one.state !== "outside-hours" ? one.state : null,
  }));
  const anyHasHours = people.some(({ linkName }) => linkName);
  const chosen = people.find(({ id }) => id === value);
  const special: Record<string, null | undefined> = { none: null, anyone: undefined };
  const unnamed = value === undefined && anyHasHours ? "anyone" : "none";
  const noneFree =
    orAnyone && unnamed === "anyone" && when.startsAt && !people.some(({ state }) => state === "free");
  return (
    <div className="grid grid-cols-1 gap-3">
      <SelectField
        label="Consultant"
        value={value ?? unnamed}
        onChange={({ target }) => onChange(target.value in special ? special[target.value] : target.value)}
        hint={value === null && anyHasHours && "A booking with no consultant blocks everyone's time."}
        error={error ?? query.error?.message}
      >
        {orAnyone && anyHasHours && <option value="anyone">Whoever is free</option>}
        {people.map(({ id, name, state }) => (
          <option key={id} value={id}>
            {name}
            {state && ` (${states[state][0]})`}
          </option>
        ))}
        <option value="none">No consultant</option>
      </SelectField>
      <div role="status" className="empty:-mt-3">
        <Notice tone="warning">
          {!error &&
            (chosen?.state
              ? states[chosen.state][1]
              : noneFree &&
                "No one is free then. It will go to a consultant with no other booking at that time, unless you choose one.")}
        </Notice>
      </div>
    </div>
  );
}
