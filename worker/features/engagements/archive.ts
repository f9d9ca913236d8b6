import { eq, getTableColumns, sql } from "drizzle-orm";
import { pageSize } from "#contracts/lists.ts";
import { inArchive, type Viewer } from "#worker/features/companies/index.ts";
import type { ArchivedFile } from "#worker/platform/archive.ts";
import { everyPage } from "#worker/platform/db/lists.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import { openOwnKey } from "#worker/platform/seal.ts";
import { findingColumns, openedWhole } from "./read-findings.ts";
import { engagements, findings } from "./tables.ts";
/** One file for each engagement: every finding, released or not, with its comments. */
export async function archivedFindings(asker: Omit<Viewer, "side">): Promise<ArchivedFile[]> {
  const { db, settings } = asker.runtime;
  async function* pages(engagementId: string) {
    const fields = {
      ...getTableColumns(findings),
      events:
        sql<string>`(select json_group_array(json_array(event.id, event.created_at, event.status, event.locked_comment))
        from finding_events event where event.finding_id = findings.id)`.as("events"),
    };
    for await (const rows of everyPage(
      db,
      { table: findings, fields, where: eq(findings.engagementId, engagementId) },
      pageSize,
    )) {
      yield rows.map(({ events, ...row }) => {
        const key = openOwnKey(settings, row.sealedKey);
        const history = (JSON.parse(events) as [string, number, string | null, string | null][]).map(
          ([id, at, status, comment]) =>
            [new Date(at).toISOString(), status, comment && key.unlock<string>(comment, id)]
              .filter(Boolean)
              .join(" "),
        );
        return { ...openedWhole(row, key), history: history.join("\n") };
      });
    }
  }
  const withFindings = await db
    .select()
    .from(engagements)
    .where(sql`${engagements.id} in (select engagement_id from findings)`);
  return withFindings.map(({ id, companyId }) => ({
    ...{ id, bytes: 0, folder: `clients/${companyId}`, name: `findings-${id}.csv` },
    open: async () =>
      csvDownload("findings", pages(id), { ...findingColumns, History: ({ history }) => history }).body ??
      undefined,
    ofClient: inArchive(asker, companyId),
  }));
}
