import { and, eq } from "drizzle-orm";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { siteRecords } from "./tables.ts";

type Name = (typeof siteRecords.$inferSelect)["name"];

/** Version 0 is a record that has never been saved. */
export async function loadRecord<Value>(
  db: Database,
  name: Name,
): Promise<{ version: number; value: Value | null }> {
  const row = await db.select().from(siteRecords).where(eq(siteRecords.name, name)).get();
  return { version: row?.version ?? 0, value: (row?.value ?? null) as Value | null };
}

export const overtaken = (): Failure =>
  new Failure("conflict", "Someone else has saved this since you opened it.");

/** With no value, the record follows its file again. */
export function saveRecord(
  { runtime, user, claimKey }: Save,
  name: Name,
  { version, value }: { version: number; value: object | null },
  also: Statement[] = [],
): Promise<void> {
  const { db } = runtime;
  const isIt = eq(siteRecords.name, name);
  return commitOr(
    runtime,
    [
      ...claimKey(name),
      db.insert(siteRecords).values({ name, version: 0 }).onConflictDoNothing(),
      precondition(db, siteRecords, and(isIt, eq(siteRecords.version, version))),
      db
        .update(siteRecords)
        .set({ version: version + 1, value })
        .where(isIt),
      audit(db, { actorId: user.id, action: `${name}.${value ? "saved" : "reset"}` }),
      ...also,
    ],
    overtaken(),
  );
}
