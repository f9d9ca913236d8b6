import { and, count, getTableColumns, getTableName, gt, type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { readEach } from "#worker/platform/db/statements.ts";
import { streamedDownload } from "#worker/platform/http/download.ts";
import type { PersonalData } from "#worker/platform/personal-data.ts";
import { declarations } from "#worker/platform/personal-data.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { rowsOf, type Subject } from "./subject.ts";

const rowsAtOnce = 200;

function fieldsOf({ table, columns, exported, explainedBy, file }: PersonalData) {
  // A search key only repeats other columns.
  const shown = Object.entries(getTableColumns(table)).filter(
    ([name, column]) =>
      name === "createdAt" || (!exported && columns.includes(column) && name !== "searchKey"),
  );
  return { ...Object.fromEntries(shown), ...exported, ...explainedBy, file: file ?? sql`null` };
}

interface Holding {
  declared: PersonalData;
  theirs: SQL | undefined;
}

function holdings(runtime: Runtime, subject: Subject): Holding[] {
  const all = declarations(runtime);
  return all
    .filter(({ columns }) => columns.length > 0)
    .map((declared) => {
      const { about } = declared;
      const aboutNoOneElse = about && sql`(+${about} is null or +${about} in (${subject.people}))`;
      return { declared, theirs: and(rowsOf(all, subject, declared), aboutNoOneElse) };
    });
}

/** How many rows each table holds about the subject. Tables with none are left out. */
export async function summarise(runtime: Runtime, subject: Subject) {
  const { db } = runtime;
  const holding = holdings(runtime, subject);
  const counts = await readEach(
    db,
    holding.map(({ declared, theirs }) => db.select({ total: count() }).from(declared.table).where(theirs)),
  );
  return holding
    .map(({ declared }, at) => ({ declared, total: counts[at]?.[0]?.total ?? 0 }))
    .filter(({ total }) => total > 0);
}

// The plus keeps SQLite from reading the whole table in order, where an index can find the few rows.
const position = sql<number>`+rowid`;

const pageOf = (db: Database, declared: PersonalData, which: SQL | undefined) =>
  db
    .select({ ...fieldsOf(declared), position })
    .from(declared.table)
    .where(which)
    .orderBy(position)
    .limit(rowsAtOnce);

type Page = Awaited<ReturnType<typeof pageOf>>;

/** The rest are listed once and then fetched by position, so that no page reads those before it. */
async function* pagesFrom(db: Database, { declared, theirs }: Holding, first: Page): AsyncGenerator<Page> {
  yield first;
  if (first.length < rowsAtOnce) return;
  const rest = await db
    .select({ position })
    .from(declared.table)
    .where(and(theirs, gt(position, first.at(-1)?.position)))
    .orderBy(position);
  for (let start = 0; start < rest.length; start += rowsAtOnce) {
    const positions = JSON.stringify(rest.slice(start, start + rowsAtOnce).map((row) => row.position));
    // Asked again whose they are, since a position that is freed meanwhile can be given to someone else's row.
    const stillTheirs = sql`iif(${theirs}, 1, 0)`;
    yield await pageOf(
      db,
      declared,
      and(sql`rowid in (select value from json_each(${positions}))`, stillTheirs),
    );
  }
}

// A multiple of three, so that the pieces' encodings join up.
const pieceBytes = 3 * 64 * 1024;

/** A record, with the bytes of its file if it has one. */
async function* recordOf(
  { env }: Runtime,
  { position: _, file, ...row }: Page[number],
): AsyncGenerator<string> {
  const object = typeof file === "string" && (await env.FILES.get(file));
  if (!object) return yield JSON.stringify(row);
  yield JSON.stringify({ ...row, base64: "" }).slice(0, -2);
  const bytes = Buffer.from(await object.arrayBuffer());
  for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.toString("base64", at, at + pieceBytes);
  yield '"}';
}

async function* jsonOf(runtime: Runtime, holding: Holding[], firstPages: Page[]): AsyncGenerator<string> {
  yield `{\n  "heldBy": ${JSON.stringify(firm().legalName)},\n  "exportedAt": ${JSON.stringify(new Date())}`;
  for (const [at, { declared, theirs }] of holding.entries()) {
    const first = firstPages[at];
    if (!first?.length) continue;
    yield `,\n  "${getTableName(declared.table)}": {\n    "purpose": ${JSON.stringify(declared.purpose)},\n    "records": [`;
    let separator = "";
    for await (const page of pagesFrom(runtime.db, { declared, theirs }, first)) {
      for (const row of page) {
        yield `${separator}\n      `;
        yield* recordOf(runtime, row);
        separator = ",";
      }
    }
    yield "\n    ]\n  }";
  }
  yield "\n}\n";
}

/** One batch records the export and reads the start of every table. Anyone can have more, so it is streamed. */
export async function exportData(
  runtime: Runtime,
  subject: Subject,
  auditEntry: Statement,
): Promise<Response> {
  const { db } = runtime;
  const holding = holdings(runtime, subject);
  const starts = holding.map(({ declared, theirs }) => pageOf(db, declared, theirs));
  const [, ...firstPages] = await db.batch([auditEntry, ...starts]);
  return streamedDownload("personal-data", "json", jsonOf(runtime, holding, firstPages));
}
