import { and, lt, sql } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import { asForm } from "#worker/features/contacts/index.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { countOpenEmergencies } from "./read-emergencies.ts";
import { remindOfEmergencies } from "./remind.ts";
import { postEmergency } from "./routes.ts";
import { emergencies, isOpen, onCall } from "./tables.ts";

export const manifest: Manifest = {
  urgentJobs: { remindOfEmergencies },
  attention: { openEmergencies: countOpenEmergencies },
  plainPosts: [{ path: paths.emergency.send, page: paths.emergency.page(), post: postEmergency }],
  timeline: [
    {
      needs: "emergencies:read",
      table: emergencies,
      shows: {
        kind: sql`'emergency'`,
        text: emergencies.message,
        status: sql`iif(${emergencies.acknowledgedAt} is null, 'open', 'acknowledged')`,
      },
    },
  ],
  async endsWithOldKeys({ db }, rotatedAt) {
    const open = await db.$count(emergencies, and(isOpen, lt(emergencies.createdAt, rotatedAt)));
    return [
      open > 0 && `Open emergencies whose mailed links end: ${open}. Acknowledge them in the admin area.`,
    ];
  },
  archive: { tables: [{ table: emergencies }] },
  personalData: [
    {
      table: emergencies,
      columns: [
        emergencies.name,
        emergencies.email,
        emergencies.phone,
        emergencies.message,
        emergencies.searchKey,
      ],
      ...asForm(emergencies, sql`'Emergency report'`),
      purpose: "Reports sent to the emergency line",
    },
    {
      table: onCall,
      columns: [],
      foundBy: { userId: onCall.userId },
      purpose: "The staff who are alerted first",
    },
  ],
};
