import { originOf } from "#contracts/campaign.ts";
import type { Origin } from "#contracts/origin.ts";
import { keptStore } from "./kept-store.ts";

/** How this visit began. Sent only with a form, and stored only beside a form's draft. */
export const origin: Origin = {};

export const keptOrigin = keptStore<Origin | null>("form-origin", null);

/** Answers what this page's own address and referrer say. */
export function noteOrigin(): Origin {
  // Another site's query string may hold anything, and so may ours: a token, for one.
  const referrer = document.referrer.split(/[?#]/)[0]?.slice(0, 200);
  const arrival = {
    ...originOf(new URL(location.href)),
    referrer: referrer?.startsWith(`${location.origin}/`) ? undefined : referrer,
  };
  Object.assign(origin, keptOrigin.get() ?? arrival);
  return arrival;
}
