import { and, gt, inArray, isNull, lt, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { asForm } from "#worker/features/contacts/index.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { mailRegistrants } from "./mail-registrants.ts";
import { confirmAtNewAddress } from "./new-address.ts";
import { listedWebinarPaths } from "./read-webinars.ts";
import { facts, placeholders, search } from "./search-pages.ts";
import { registrations, suggestions, webinars } from "./tables.ts";

const webinarTitle = sql`(select title from webinars where webinars.id = webinar_id)`;

export const manifest: Manifest = {
  jobs: { mailRegistrants },
  search,
  mediaUses: async (db, url) => {
    const { id, title, notes } = webinars;
    const rows = await db.select({ id, title }).from(webinars).where(sql`instr(${notes}, ${url})`);
    return rows.map(({ id, title }) => ({ kind: "Webinar notes", title, path: adminPaths.webinars(id) }));
  },
  facts,
  placeholders,
  sitemap: async (db) => (await listedWebinarPaths(db)).map((path) => ({ path })),
  timeline: [
    {
      needs: "registrants:read",
      table: registrations,
      shows: {
        kind: sql`'registration'`,
        title: webinarTitle,
        status: sql`iif(${registrations.cancelledAt}, 'cancelled', null)`,
      },
    },
    {
      needs: "registrants:read",
      table: suggestions,
      shows: { kind: sql`'suggestion'`, title: suggestions.topic, text: suggestions.description },
    },
  ],
  onNewAddress: confirmAtNewAddress,
  async endsWithOldKeys({ db }, rotatedAt) {
    const toCome = db.select({ id: webinars.id }).from(webinars).where(gt(webinars.startsAt, new Date()));
    const places = await db.$count(
      registrations,
      and(
        inArray(registrations.webinarId, toCome),
        isNull(registrations.cancelledAt),
        lt(registrations.createdAt, rotatedAt),
      ),
    );
    return [places > 0 && `Links that cancel a place at a webinar still to come: ${places}.`];
  },
  archive: { tables: [{ table: webinars }, { table: registrations }, { table: suggestions }] },
  personalData: [
    {
      table: webinars,
      columns: [],
      foundBy: {},
      purpose: "The firm's webinars, presenters included, which staff edit",
    },
    {
      table: registrations,
      columns: [
        registrations.webinarId,
        registrations.cancelledAt,
        registrations.name,
        registrations.email,
        registrations.company,
        registrations.jobTitle,
        registrations.missed,
        registrations.searchKey,
        registrations.reminderDate,
        registrations.timeZone,
      ],
      ...asForm(registrations, sql`'Registration for ' || ${webinarTitle}`),
      purpose: "Webinar registrations",
      explainedBy: { webinarTitle },
    },
    {
      table: suggestions,
      columns: [
        suggestions.name,
        suggestions.email,
        suggestions.topic,
        suggestions.description,
        suggestions.searchKey,
      ],
      ...asForm(suggestions, sql`'Topic suggestion'`),
      purpose: "Suggested webinar topics",
    },
  ],
};
