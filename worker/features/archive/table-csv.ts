import { and, getTableColumns, sql } from "drizzle-orm";
import type { ArchivedTable } from "#worker/platform/archive.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { csvLines } from "#worker/platform/http/csv.ts";

const [mostRows, mostCharacters] = [5000, 1_000_000];

const asCell = (value: unknown): string =>
  value instanceof Date
    ? value.toISOString()
    : value instanceof Object
      ? JSON.stringify(value)
      : String(value ?? "");

/** A page ends by its size, since a row may have 20 characters or 500,000, and there are only 1,000 queries to use. */
export async function* tableCsv(
  db: Database,
  { table, only, without = [] }: ArchivedTable,
): AsyncGenerator<Uint8Array> {
  const shown = Object.entries(getTableColumns(table)).filter(
    ([name, column]) => name !== "searchKey" && !without.includes(column),
  );
  const size = sql.join(
    shown.map(([, column]) => sql`coalesce(octet_length(${column}), 0)`),
    sql` + `,
  );
  const encoder = new TextEncoder();
  yield encoder.encode(`\uFEFF${csvLines([shown.map(([, column]) => column.name)])}`);
  for (let after = 0; ; ) {
    const rest = and(sql`rowid > ${after}`, only);
    const last = sql`(select max(at) from (select at, sum(size) over (order by at) - size as before
      from (select rowid as at, ${size} as size from ${table} where ${rest} order by rowid limit ${mostRows})) where before < ${mostCharacters})`;
    const rows = await db
      .select({ position: sql<number>`rowid`, row: Object.fromEntries(shown) })
      .from(table)
      .where(and(rest, sql`rowid <= ${last}`))
      .orderBy(sql`rowid`);
    if (rows.length === 0) return;
    after = rows.at(-1)?.position ?? after;
    yield encoder.encode(csvLines(rows.map(({ row }) => Object.values(row).map(asCell))));
  }
}
