import { unattendedHeader } from "#contracts/session-limits.ts";
import { sessionEvents } from "./session-events.ts";

const signsOfLife = ["pointerdown", "keydown", "wheel"];
const awayAfterMs = 5 * 60_000;

/** The admin area asks for news every minute, which alone would keep an abandoned session open. Answers how to stop. */
export function watchAttendance(): () => void {
  let lastSeen = Date.now();
  const watching = new AbortController();
  const seen = (): void => {
    lastSeen = Date.now();
  };
  for (const sign of signsOfLife)
    addEventListener(sign, seen, { capture: true, passive: true, signal: watching.signal });
  sessionEvents.onRequest = (headers) => {
    if (Date.now() - lastSeen > awayAfterMs) headers.set(unattendedHeader, "true");
  };
  return () => {
    watching.abort();
    sessionEvents.onRequest = undefined;
  };
}
