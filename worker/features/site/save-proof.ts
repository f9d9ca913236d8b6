import { and, eq } from "drizzle-orm";
import { defaultProof } from "#content/proof.ts";
import { limits } from "#contracts/limits.ts";
import type { Proof, StoredProof } from "#contracts/proof.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { proofFrom } from "./catalogue.ts";
import { overtaken } from "./save-record.ts";
import { showChangeEverywhere } from "./saved-site.ts";
import { proof } from "./tables.ts";

export async function listProof(db: Database): Promise<(StoredProof & { version: number })[]> {
  const rows = await db.select().from(proof).orderBy(proof.id);
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  return proofFrom(Object.fromEntries(rows.map(({ id, value }) => [id, value]))).map((record) => ({
    ...record,
    version: versions.get(record.id) ?? 0,
  }));
}

const namesKept = 10;

/** With no version, it is a new record. */
export async function saveProof(
  { runtime, user, claimKey }: Save,
  id: string,
  { version, ...record }: Proof & { version?: number },
): Promise<string> {
  const { db } = runtime;
  const all = await listProof(db);
  const before =
    version === undefined
      ? undefined
      : found(
          all.find((other) => other.id === id),
          "record",
        );
  if (before && before.kind !== record.kind) throw invalidField("kind", "A record cannot change its kind");
  if (!before && all.length >= limits.proof)
    throw new Failure("conflict", `The site can hold ${limits.proof} of these. Delete one first.`);
  // A sample's name was never anyone's byline, and must not stay on the site.
  const earlier = before && !before.sample ? [...before.formerNames, before.name] : [];
  const formerNames = [...new Set(earlier)].filter((name) => name !== record.name).slice(-namesKept);
  const isIt = eq(proof.id, id);
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      db.insert(proof).values({ id, version: 0 }).onConflictDoNothing(),
      precondition(db, proof, and(isIt, eq(proof.version, version ?? 0))),
      db
        .update(proof)
        .set({ version: (version ?? 0) + 1, value: { ...record, id, formerNames } as StoredProof })
        .where(isIt),
      audit(db, { actorId: user.id, action: `${record.kind}.saved`, subjectId: id }),
    ],
    overtaken(),
  );
  await showChangeEverywhere(runtime, []);
  return id;
}

export async function deleteProof(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  const { kind, version } = found(
    (await listProof(db)).find((record) => record.id === id),
    "record",
  );
  const set = { version: version + 1, value: null };
  await db.batch([
    Object.hasOwn(defaultProof, id)
      ? db
          .insert(proof)
          .values({ id, ...set })
          .onConflictDoUpdate({ target: proof.id, set })
      : db.delete(proof).where(eq(proof.id, id)),
    audit(db, { actorId: user.id, action: `${kind}.deleted`, subjectId: id }),
  ]);
  await showChangeEverywhere(runtime, []);
}
