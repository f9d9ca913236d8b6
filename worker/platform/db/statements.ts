import { eq, getTableColumns, getTableName, isSQLWrapper, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { Failure, invalidField } from "../failure.ts";
import { rootCause } from "../log.ts";
import { failedPreconditions, siteSetup } from "./tables.ts";

export type Database = DrizzleD1Database;
export type Statement = BatchItem<"sqlite">;

/**
 * Fails its whole batch unless a row of `table` matches. D1 has no interactive transactions, and a write
 * that matches nothing succeeds, so this is how the loser of a race leaves no audit or outbox row.
 */
export function precondition(db: Database, table: SQLiteTable, where: SQL | undefined): Statement {
  return db
    .insert(failedPreconditions)
    .select(sql`select 1 where not exists (select 1 from ${table} where ${where})`);
}

interface Room {
  isFull(): Promise<boolean>;
  /** For the batch, since requests that arrive together all read the same count. */
  precondition: Statement;
  /** For a refused batch, which does not say which of its preconditions broke. */
  explain(error: unknown): Promise<never>;
}

/** Room for one more row among those that match. `full` is the refusal when there is none. */
export function roomForOne(
  db: Database,
  table: SQLiteTable,
  where: SQL | undefined,
  limit: number,
  full: Failure,
): Room {
  const isFull = async (): Promise<boolean> => (await db.$count(table, where)) >= limit;
  return {
    isFull,
    precondition: db
      .insert(failedPreconditions)
      .select(sql`select 1 where (select count(*) from ${table} where ${where}) >= ${limit}`),
    async explain(error) {
      throw error instanceof Failure && (await isFull()) ? full : error;
    },
  };
}

export function brokePrecondition(error: unknown): boolean {
  return rootCause(error).message.includes("CHECK constraint failed: precondition_failed");
}

export function brokeUnique(error: unknown, column: SQLiteColumn): boolean {
  const name = `${getTableName(column.table)}.${column.name}`;
  return rootCause(error).message.includes(`UNIQUE constraint failed: ${name}`);
}

/** The values as one JSON array, for a list that may be longer than a statement's 100 parameters. */
export const listOf = (values: string[]): SQL => sql`select value from json_each(${JSON.stringify(values)})`;

export const isAmong = (column: SQLiteColumn | SQL, values: string[]): SQL =>
  sql`${column} in (${listOf(values)})`;

export type Values<T extends SQLiteTable> = { [K in keyof T["$inferInsert"]]: T["$inferInsert"][K] | SQL };

/** An insert that is skipped, without failing its batch, if `condition` does not hold. */
export function insertIf<T extends SQLiteTable>(
  db: Database,
  table: T,
  values: Values<T>,
  condition: SQL | undefined,
) {
  return insertEach(db, table, values, sql`where ${condition ?? sql`true`}`);
}

/** One row for each row of `source`, the end of a SELECT, whose columns the values may refer to. */
export function insertEach<T extends SQLiteTable>(db: Database, table: T, values: Values<T>, source: SQL) {
  const given: Record<string, unknown> = values;
  const row = Object.entries(getTableColumns(table)).map(([key, column]) => {
    const value = given[key] ?? column.defaultFn?.() ?? column.default ?? null;
    if (value === null) return sql`null`;
    return isSQLWrapper(value) ? value : sql.param(value, column);
  });
  return db.insert(table).select(sql`select ${sql.join(row, sql`, `)} ${source}`);
}

/** Fails its batch, on the key of `siteSetup`, if the step has been taken before. */
export const onceInSitesLife = (db: Database, step: string) => db.insert(siteSetup).values({ step });

/** Several queries of one shape, in one trip. */
export async function readEach<Rows>(
  db: Database,
  queries: (Statement & PromiseLike<Rows>)[],
): Promise<Rows[]> {
  const [first, ...rest] = queries;
  return first ? ((await db.batch([first, ...rest])) as Rows[]) : [];
}

/**
 * One value from the row of `table` that `id` names, for the fields of a select. Both names are spelled out, since
 * Drizzle leaves out a table's name where it selects from one.
 */
export const lookUp = <Value = string | null>(column: SQLiteColumn, id: SQLiteColumn): SQL<Value> =>
  sql`(select named.${sql.identifier(column.name)} from ${column.table} named where named.id = ${id.table}.${sql.identifier(id.name)})`;

/** Refuses, under `field`, an id that names no row. */
export async function requireRow(
  db: Database,
  table: SQLiteTable & { id: SQLiteColumn },
  id: string | null | undefined,
  field: `${string}Id`,
): Promise<void> {
  if (id && (await db.$count(table, eq(table.id, id))) === 0)
    throw invalidField(field, `There is no such ${field.slice(0, -2)}`);
}

/** For records that people choose by name alone. */
export async function requireFreeName(
  db: Database,
  table: SQLiteTable & Record<"id" | "name", SQLiteColumn>,
  { id, name }: { id: string; name: string },
): Promise<void> {
  if ((await db.$count(table, sql`${table.name} = ${name} collate nocase and ${table.id} <> ${id}`)) > 0)
    throw invalidField("name", "Another has this name already");
}
