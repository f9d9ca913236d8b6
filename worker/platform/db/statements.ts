import { getTableColumns, getTableName, type SQL, type SQLChunk, StringChunk, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { SQLiteAsyncDialect, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { rootCause } from "../log.ts";
import { failedPreconditions } from "./tables.ts";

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

type Values<T extends SQLiteTable> = { [K in keyof T["$inferInsert"]]: T["$inferInsert"][K] | SQL };

/** An insert that is skipped, without failing its batch, unless `condition` holds. */
export function insertIf<T extends SQLiteTable>(db: Database, table: T, values: Values<T>, condition: SQL) {
  return insertEach(db, table, values, sql`where ${condition}`);
}

/** One row for each row of `source`, the end of a SELECT, whose columns the values may refer to. */
export function insertEach<T extends SQLiteTable>(db: Database, table: T, values: Values<T>, source: SQL) {
  return db.insert(table).select(rowsFor(table, values, source));
}

/** The SELECT that `insertEach` inserts. */
export function rowsFor<T extends SQLiteTable>(table: T, values: Values<T>, source: SQL): SQL {
  const given: Record<string, unknown> = values;
  // Drizzle's cost is by the chunk, and a lead is mostly inserts. So each run of commas and nulls is one chunk,
  // and a value is a primitive, which Drizzle binds without first testing it against each of its classes.
  const chunks: SQLChunk[] = [];
  let text = "select ";
  for (const [at, [key, column]] of Object.entries(getTableColumns(table)).entries()) {
    const value = given[key] ?? column.defaultFn?.() ?? column.default ?? null;
    text += (at > 0 ? ", " : "") + (value === null ? "null" : "");
    if (value === null) continue;
    chunks.push(new StringChunk(text), isSql(value) ? value : (column.mapToDriverValue(value) as SQLChunk));
    text = "";
  }
  return sql.fromList([...chunks, new StringChunk(`${text} `), source]);
}

/** For a constant on a busy path, so that Drizzle does not render it afresh each time. */
export function prerendered(constant: SQL): SQL {
  return sql.raw(new SQLiteAsyncDialect().sqlToQuery(constant.inlineParams()).sql);
}

function isSql(value: unknown): value is SQL {
  return typeof value === "object" && value !== null && "getSQL" in value;
}
