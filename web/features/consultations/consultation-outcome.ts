import { longDay, longMoment } from "#contracts/days.ts";
import { unlessSilenced } from "#web/lib/mail-caveat.ts";
import type { Toast } from "#web/lib/toast.tsx";

/** `booked` is the time that the server says it took, which it does not for a request that it holds. */
export function consultationOutcome(
  asked: { preferredDate?: string | null; startsAt?: string | null },
  booked: { startsAt?: Date | string | undefined; consultant?: string | undefined },
  timeZone: string,
): Toast {
  const title = "Consultation Scheduled";
  if (booked.startsAt) {
    const moment =
      longMoment(booked.startsAt, timeZone) + (booked.consultant ? `, with ${booked.consultant}` : "");
    return {
      title,
      description: `Your consultation has been scheduled for ${moment}. An invitation is on its way to your inbox, ${unlessSilenced}.`,
    };
  }
  if (asked.startsAt) {
    return {
      title: "Request received",
      description:
        "The time that you picked is not booked. We will read your request first, and contact you to agree one.",
    };
  }
  const when = asked.preferredDate ? ` for ${longDay(asked.preferredDate)}` : "";
  return {
    title,
    description: `Your consultation has been scheduled${when}. We'll contact you soon to confirm the time.`,
  };
}
