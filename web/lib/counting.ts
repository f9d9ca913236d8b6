import { firm } from "./site.ts";

/** A beacon, which waits for nothing and holds nothing up. The Worker decides whether it counts. */
export function count(route: "" | "/forms", facts: object): void {
  if (firm().countVisits && !(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl)
    navigator.sendBeacon(
      `/api/visits${route}`,
      new Blob([JSON.stringify(facts)], { type: "application/json" }),
    );
}
