import { and, eq } from "drizzle-orm";
import type { Database } from "#worker/platform/db/statements.ts";
import { readingColumns } from "./piece-statements.ts";
import { publications } from "./tables.ts";

/** Brings each stored opening and read time into line with how Markdown is read. It is safe to repeat. */
export async function rereadPieces(db: Database): Promise<void> {
  const { id, version, title, excerpt, content, summary, readMinutes, gated } = publications;
  // One at a time, as each may be 500 kB.
  for (const piece of await db.select({ id }).from(publications)) {
    const [row] = await db
      .select({ version, title, excerpt, content, summary, readMinutes, gated })
      .from(publications)
      .where(eq(id, piece.id));
    if (!row) continue;
    const read = readingColumns(row);
    if (read.summary === row.summary && read.readMinutes === row.readMinutes) continue;
    // In a batch, which is the only way to write that a deploy's binding has.
    await db.batch([
      db
        .update(publications)
        .set(read)
        .where(and(eq(id, piece.id), eq(version, row.version))),
    ]);
  }
}
