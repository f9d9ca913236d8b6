// The site as staff have saved it. Operations read it from here, and `site-copy.ts` keeps it current.
import { TZDate } from "@date-fns/tz";
import { defaultFirm } from "#content/firm.ts";
import type { Firm } from "#contracts/firm.ts";
import type { SavedSite } from "#contracts/site.ts";

// A Worker serves one site, so its requests can share this.
let current: SavedSite = {};

export function holdSite(saved: SavedSite): void {
  current = saved;
}

/** Each request, queue batch and cron run loads it first. Never call this, or `firm`, as a module loads. */
export const savedSite = (): SavedSite => current;

export const firm = (): Firm => current.firm ?? defaultFirm;

export function startOfFirmsDay(day: string): Date {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return new Date(+new TZDate(year, month - 1, date, firm().timeZone));
}
