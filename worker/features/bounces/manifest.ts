import type { Manifest } from "#worker/platform/manifest.ts";
import { fromCloudflare } from "./provider-events.ts";
import { countTeamBounces, forgetOldBounces } from "./stops.ts";
import { bounces } from "./tables.ts";
import { takeNews } from "./take-news.ts";

export const manifest: Manifest = {
  jobs: { forgetOldBounces },
  attention: { teamBounces: countTeamBounces },
  async onMailEvent(runtime, event) {
    for (const news of fromCloudflare(event)) await takeNews(runtime, news);
  },
  archive: { tables: [{ table: bounces, without: [bounces.digest] }] },
  personalData: [
    {
      table: bounces,
      columns: [bounces.email, bounces.kind, bounces.reason],
      foundBy: { email: bounces.email },
      addressAsOf: bounces.createdAt,
      purpose: "Mail that bounced, or was reported as spam",
    },
  ],
};
