import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { type Database, insertEach, type Values } from "./statements.ts";

/** Half of what D1 allows one value. */
const mostBytes = 1_000_000;

/** A field of the row that is being inserted, for `computed` and `where`. */
export const given = (field: string): SQL => sql`given.value ->> ${sql.raw(`'${field}'`)}`;

function asArrays(rows: object[]): string[] {
  const arrays: string[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const json = JSON.stringify(row);
    const size = Buffer.byteLength(json) + 1;
    if (bytes + size > mostBytes) {
      arrays.push([]);
      bytes = 0;
    }
    arrays.at(-1)?.push(json);
    bytes += size;
  }
  return arrays.map((array) => `[${array.join(",")}]`);
}

/** Any number of rows, in one statement for each megabyte. `computed` columns are worked out by the database. */
export function insertMany<T extends SQLiteTable, Computed extends keyof T["$inferInsert"] = never>(
  db: Database,
  table: T,
  rows: NoInfer<Omit<T["$inferInsert"], Computed>>[],
  { computed, where = sql`true` }: { computed?: Record<Computed, SQL>; where?: SQL } = {},
) {
  const columns = Object.entries(getTableColumns(table));
  const stored = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(
      columns.map(([field, column]) => {
        const value = row[field] ?? column.defaultFn?.() ?? column.default ?? null;
        return [field, value === null ? undefined : column.mapToDriverValue(value)];
      }),
    ),
  );
  const values = { ...Object.fromEntries(columns.map(([field]) => [field, given(field)])), ...computed };
  return asArrays(stored).map((array) =>
    insertEach(db, table, values as Values<T>, sql`from json_each(${array}) as given where ${where}`),
  );
}
