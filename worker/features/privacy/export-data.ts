import { and, count, getTableColumns, getTableName, isNull, or, type SQL, sql } from "drizzle-orm";
import { brand } from "#content/brand.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { streamedDownload } from "#worker/platform/http/download.ts";
import type { PersonalData } from "#worker/platform/personal-data.ts";
import { declarations, rowsOf, type Subject } from "./subject.ts";

const rowsAtOnce = 200;
const holding = declarations.filter(({ columns }) => columns.length > 0);

function fieldsOf({ table, columns, exported }: PersonalData) {
  // A search key only repeats other columns.
  const shown = Object.entries(getTableColumns(table)).filter(
    ([name, column]) =>
      name === "createdAt" || (!exported && columns.includes(column) && name !== "searchKey"),
  );
  return { ...Object.fromEntries(shown), ...exported };
}

function exportedRows(subject: Subject, declared: PersonalData): SQL | undefined {
  const { about } = declared;
  const aboutNoOneElse = about && or(isNull(about), rowsOf(subject, declared, { contactId: about }));
  return and(rowsOf(subject, declared), aboutNoOneElse);
}

/** How many rows each table holds about the subject. Tables with none are left out. */
export async function summarise(db: Database, subject: Subject) {
  const [first, ...rest] = holding.map((declared) =>
    db.select({ total: count() }).from(declared.table).where(exportedRows(subject, declared)),
  );
  const counts = first ? await db.batch([first, ...rest]) : [];
  return holding
    .map((declared, at) => ({ declared, total: counts[at]?.[0]?.total ?? 0 }))
    .filter(({ total }) => total > 0);
}

async function* recordsOf(db: Database, subject: Subject, declared: PersonalData): AsyncGenerator<string> {
  for (let after = 0; ; ) {
    const rows = await db
      .select({ ...fieldsOf(declared), position: sql<number>`rowid` })
      .from(declared.table)
      .where(and(exportedRows(subject, declared), sql`rowid > ${after}`))
      .orderBy(sql`rowid`)
      .limit(rowsAtOnce);
    for (const { position, ...row } of rows) {
      yield `${after === 0 ? "" : ","}\n      ${JSON.stringify(row)}`;
      after = position;
    }
    if (rows.length < rowsAtOnce) return;
  }
}

async function* jsonOf(db: Database, subject: Subject): AsyncGenerator<string> {
  yield `{\n  "heldBy": ${JSON.stringify(brand.legalName)},\n  "exportedAt": ${JSON.stringify(new Date())}`;
  for (const { declared } of await summarise(db, subject)) {
    yield `,\n  "${getTableName(declared.table)}": {\n    "purpose": ${JSON.stringify(declared.purpose)},\n    "records": [`;
    yield* recordsOf(db, subject, declared);
    yield "\n    ]\n  }";
  }
  yield "\n}\n";
}

/** Streamed, since anyone can send any number of forms under an address. */
export function exportData(db: Database, subject: Subject): Response {
  return streamedDownload("personal-data", "json", jsonOf(db, subject));
}
