import type { Manifest } from "#worker/platform/manifest.ts";
import { countIdleLeads, eraseIdleLeads } from "./retention.ts";

export const manifest: Manifest = {
  jobs: { eraseIdleLeads },
  olderThan: { idleLeadMonths: countIdleLeads },
  personalData: [],
};
