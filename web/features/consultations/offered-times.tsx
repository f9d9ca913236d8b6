// The parts of the consultation form that ask the server, which load only when they are needed.
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { longMoment } from "#contracts/days.ts";
import { api, read } from "#web/lib/api.ts";
import { queryClient } from "#web/lib/query-client.ts";
import { site } from "#web/lib/site.ts";
import { ownZone } from "#web/lib/zone.ts";
import { SelectField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { daysWith, SlotPicker, type SlotPickerProps } from "./slot-picker.tsx";

/** A personal link offers its consultant's times whatever the service. */
function slots(linkName: string, service = "") {
  const query = linkName ? { with: linkName } : service ? { service } : {};
  return { queryKey: ["slots", query], queryFn: () => read(api.consultations.slots.$get({ query })) };
}

export const freeDays = (linkName: string, service: string | undefined): Promise<string[]> =>
  queryClient.fetchQuery(slots(linkName, service)).then(daysWith);

/** Says whose link the visitor came by. If that person takes no bookings, the form becomes the whole team's. */
export function LinkedConsultant({
  linkName,
  onGone,
}: {
  linkName: string;
  onGone: (linkName: string) => void;
}): ReactNode {
  const { data } = useQuery(slots(linkName), queryClient);
  const isGone = data !== undefined && !data.consultant;
  useEffect(() => {
    if (isGone) onGone(linkName);
  }, [isGone, linkName, onGone]);
  if (!data) return null;
  if (isGone)
    return (
      <Notice tone="warning">
        The personal link that you followed is no longer in use. You can book with the rest of our team here.
      </Notice>
    );
  const [first] = data.items;
  return (
    <Notice>
      You are booking with <strong className="font-semibold wrap-anywhere">{data.consultant}</strong>.{" "}
      {first
        ? `Their first free time is ${longMoment(first.startsAt, ownZone())}.`
        : "They have no free time at present. Send your request without one, and we will arrange it."}
    </Notice>
  );
}

interface Props extends Omit<SlotPickerProps, "query"> {
  linkName: string;
  service: string;
  onService: (slug: string) => void;
}

export function OfferedTimes({ linkName, service, onService, ...picker }: Props): ReactNode {
  const query = useQuery(slots(linkName, service), queryClient);
  // Remembered, so that the choice stays in view while its times load.
  const [byService, setByService] = useState(false);
  if (query.data?.byService && !byService) setByService(true);
  return (
    <>
      {byService && (
        <SelectField
          label="What is it about?"
          optional
          hint="We show the times of the consultants who do that work."
          value={service}
          onChange={({ target }) => onService(target.value)}
        >
          <option value="">Not sure, or something else</option>
          {site().services.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </SelectField>
      )}
      <SlotPicker query={query} {...picker} />
    </>
  );
}
