// The Worker does the work of a rotation, since it alone is sure to hold both keys.
import { and, eq, sql } from "drizzle-orm";
import { auditEach } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { everyPage } from "#worker/platform/db/lists.ts";
import { insertIf, type Statement } from "#worker/platform/db/statements.ts";
import { fingerprint } from "#worker/platform/digests.ts";
import { dataSecrets, keyId } from "#worker/platform/keys.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { seal, sealPrefix, tryUnseal } from "#worker/platform/seal.ts";
import { dataSecret, keyRotation } from "./tables.ts";

const mostInARun = 300;

/** Each update holds only if the value is still the one that was read. */
async function resealSome({
  db,
  settings,
  manifests,
}: Runtime): Promise<{ updates: Statement[]; unreadable: number }> {
  const updates: Statement[] = [];
  let unreadable = 0;
  for (const { table, value, stored, among } of declared({ manifests }, "sealed").flat()) {
    const where = and(among, sql`instr(${value}, ${sealPrefix(settings)}) <> 1`);
    const fields = { id: table.id, sealed: sql<string>`${value}` };
    for await (const page of everyPage(db, { table, fields, where }, 100)) {
      for (const { id, sealed } of page) {
        const text = tryUnseal(settings, sealed);
        const unchanged = and(eq(table.id, id), sql`${value} = ${sealed}`);
        if (text === undefined) unreadable++;
        else
          updates.push(
            db
              .update(table)
              .set(stored(seal(settings, text), { text, settings }))
              .where(unchanged),
          );
      }
      if (updates.length >= mostInARun) return { updates, unreadable };
    }
  }
  return { updates, unreadable };
}

export async function recordSecret({ db, settings }: Runtime): Promise<void> {
  await db
    .insert(dataSecret)
    .values({ id: 1, fingerprint: fingerprint(settings.DATA_SECRET) })
    .onConflictDoNothing();
}

/** For the status screen: any secret that the data needs and the site lacks, and a rotation that is under way. */
export async function readKeyState({ db, settings }: Runtime) {
  const [[settled], [rotation]] = await db.batch([
    db.select().from(dataSecret),
    db.select().from(keyRotation),
  ]);
  const held = dataSecrets(settings).map(fingerprint);
  const needed = { DATA_SECRET: rotation?.resealed ? undefined : settled, NEXT_DATA_SECRET: rotation };
  return {
    wrongSecrets: Object.entries(needed).flatMap(([name, row]) =>
      row && !held.includes(row.fingerprint) ? name : [],
    ),
    rotation: rotation ? { rotatedAt: rotation.rotatedAt, resealed: rotation.resealed } : null,
  };
}

export async function advanceRotation(runtime: Runtime, now: Date): Promise<void> {
  const { db, settings } = runtime;
  const [next, old] = dataSecrets(settings);
  if (!old) return;
  // A site that has not been restarted since the old keys were retired must not begin again.
  const notRetired = sql`not exists (select 1 from ${dataSecret} where ${dataSecret.fingerprint} <> ${fingerprint(old)})`;
  const [[begun], { updates, unreadable }] = await Promise.all([
    db.select().from(keyRotation),
    resealSome(runtime),
  ]);
  const rotatedAt = begun?.rotatedAt ?? now;
  const ends = await Promise.all(
    declared(runtime, "endsWithOldKeys").map((read) => read(runtime, rotatedAt)),
  );
  const lost =
    unreadable > 0 && `Sealed values that neither key opens, and so are lost already: ${unreadable}.`;
  const state = {
    ...{ fingerprint: fingerprint(next), rotatedAt, checkedAt: now, resealed: updates.length === 0 },
    ending: [...ends.flat(), lost].filter((sentence) => sentence !== false),
  };
  const entry = { actorId: null, action: "keys.rotated", details: { key: keyId(next) } };
  await commit(runtime, [
    ...updates,
    ...declared(runtime, "onRotation").flatMap((statements) => statements(runtime, old)),
    ...(begun?.rotatedAt ? [] : [auditEach(db, entry, sql`where ${notRetired}`)]),
    insertIf(db, keyRotation, { id: 1, ...state }, notRetired).onConflictDoUpdate({
      target: keyRotation.id,
      set: state,
    }),
  ]);
}
