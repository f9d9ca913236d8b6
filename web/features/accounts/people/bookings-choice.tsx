import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { SelectField } from "#web/ui/fields.tsx";

type Props = { personId: string } & Omit<ComponentProps<typeof SelectField>, "label">;

/** For `field`: a choice that is not made is left out. */
export const blankIsNone = { setValueAs: (value: string | undefined) => value || undefined };

/** Asks what becomes of the consultations of someone who is leaving the team, if they have any to come. */
export function BookingsChoice({ personId, ...field }: Props): ReactNode {
  const { data } = useQuery({
    queryKey: ["consultants", {}],
    queryFn: () => read(api.admin.consultants.$get({ query: {} })),
  });
  const coming = data?.items.find(({ id }) => id === personId)?.coming ?? 0;
  if (coming === 0 && !field.error) return null;
  return (
    <SelectField
      label={coming > 1 ? `What becomes of their ${coming} bookings?` : "What becomes of their booking?"}
      hint="Each visitor is told. One that no colleague can take is left with no consultant, under Team week."
      defaultValue=""
      {...field}
    >
      <option value="">Choose</option>
      <option value="share">Share among whoever is free</option>
      {data?.items
        .filter(({ id }) => id !== personId)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            Give to {name}
          </option>
        ))}
      <option value="unassign">Keep, with no consultant</option>
      <option value="cancel">Cancel, and tell the visitors</option>
    </SelectField>
  );
}
