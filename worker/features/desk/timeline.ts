import { and, eq, sql } from "drizzle-orm";
import type { List } from "#contracts/lists.ts";
import { can } from "#contracts/permissions.ts";
import { asPage, listPage } from "#worker/platform/db/lists.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Work } from "./work-contact.ts";

export interface Happening {
  id: string;
  createdAt: Date;
  kind: string;
  title: string | null;
  text: string | null;
  /** Of the consultation, the emergency, the registration or the mail. */
  status: string | null;
  author: string | null;
  /** The time that a consultation was booked for. */
  startsAt: Date | null;
  /** When a mail went or, until it has, when it was first due. A reminder is written long before either. */
  mailAt: Date | null;
  /** What its own feature adds. */
  more: object | null;
}

/** Ids sort by time in every table, so one cursor pages through them all. */
export async function timeline(
  { runtime, user }: Pick<Work, "runtime" | "user">,
  contactId: string,
  cursor: string | undefined,
): Promise<List<Happening>> {
  const pages = await Promise.all(
    declared(runtime, "timeline")
      .flat()
      .filter(({ needs }) => !needs || can(user, needs))
      .map(({ table, only, shows }) => {
        // A batch's rows come back keyed by column name, so each needs one of its own.
        const shown = (["kind", "title", "text", "status", "author"] as const).map((name) => [
          name,
          sql`${shows[name] ?? sql`null`}`.as(`shown_${name}`),
        ]);
        const times = (["startsAt", "mailAt"] as const).map((name) => [
          name,
          sql`${shows[name] ?? sql`null`}`.mapWith(table.createdAt).as(`shown_${name}`),
        ]);
        const fields = {
          id: table.id,
          createdAt: table.createdAt,
          more: sql`${shows.more ?? sql`null`}`.mapWith(JSON.parse).as("shown_more"),
          ...Object.fromEntries([...shown, ...times]),
        };
        return listPage(
          runtime.db,
          { table, fields, where: and(eq(table.contactId, contactId), only) },
          cursor,
        );
      }),
  );
  const items = pages
    .flatMap((page) => page.items as unknown as Happening[])
    .sort((a, b) => (a.id < b.id ? 1 : -1));
  const page = asPage(
    items,
    pages.reduce((total, page) => total + page.total, 0),
  );
  return pages.some(({ next }) => next) ? { ...page, next: page.items.at(-1)?.id ?? null } : page;
}
