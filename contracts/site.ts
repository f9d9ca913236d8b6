import type { Firm } from "./firm.ts";

/** All that staff have saved about the site, but for the pages' blocks. What is absent follows `content/`. */
export interface SavedSite {
  firm?: Firm;
}
