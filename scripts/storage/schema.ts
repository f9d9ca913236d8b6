import type { Database } from "./storage.ts";

export interface SchemaObject {
  type: "table" | "index" | "view" | "trigger";
  name: string;
  sql: string;
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** In the order of creation. Names that start with an underscore are D1's own, or our working tables. */
export const schemaQuery = `select type, name, sql from sqlite_master
  where sql is not null and name not glob '_*' and name not glob 'sqlite_*' order by rowid`;

/** The tables' names, each after those that it refers to. */
export function parentsFirst(schema: SchemaObject[]): string[] {
  const tables = new Map(schema.flatMap(({ type, name, sql }) => (type === "table" ? [[name, sql]] : [])));
  const seen = new Set<string>();
  const visit = (name: string): string[] => {
    const sql = tables.get(name);
    if (!sql || seen.has(name)) return [];
    seen.add(name);
    const parents = [...sql.matchAll(/\breferences\s+[`"]?(\w+)/gi)].map(([, parent = ""]) => parent);
    return [...parents.flatMap(visit), name];
  };
  return [...tables.keys()].flatMap(visit);
}

/** A column's values, or none if the database is too new or too old to have the table. */
export async function readColumn(
  db: Pick<Database, "query">,
  table: string,
  column: string,
): Promise<string[]> {
  if ((await db.query(`select 1 from sqlite_master where name = '${table}'`)).length === 0) return [];
  const rows = await db.query<{ value: string }>(`select ${column} as value from ${table} order by rowid`);
  return rows.map(({ value }) => value);
}

/** The cron writes it on its first run. */
export async function secretFingerprint(db: Pick<Database, "query">): Promise<string | undefined> {
  return (await readColumn(db, "data_secret", "fingerprint"))[0];
}

/** Of the NEXT_DATA_SECRET that the data needs as well, between a rotation and the retiring of its old keys. */
export async function nextFingerprint(db: Pick<Database, "query">): Promise<string | undefined> {
  return (await readColumn(db, "key_rotation", "fingerprint"))[0];
}
