import { isTimeZone } from "#contracts/time-zone.ts";
import { firm } from "./site.ts";

let reported: string | null | undefined;

/** A browser that does not know its zone reports `Etc/Unknown`, or nothing. Asked once, since asking is slow. */
function reportedZone(): string | null {
  if (reported === undefined) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    reported = timeZone && isTimeZone(timeZone) ? timeZone : null;
  }
  return reported;
}

/** The zone that times are shown in: the reader's, or else the firm's. */
export const ownZone = (): string => reportedZone() ?? firm().timeZone;

export const isReadersZone = (): boolean => reportedZone() !== null;
