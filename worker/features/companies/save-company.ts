import { eq } from "drizzle-orm";
import type { CompanyInput } from "#contracts/companies.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { rootCause } from "#worker/platform/log.ts";
import { loadCompany, type Viewer } from "./access.ts";
import { companies } from "./tables.ts";
export const newCompany = (
  db: Database,
  actorId: string | null,
  id: string,
  input: CompanyInput,
): Statement[] => [
  db.insert(companies).values({ id, ...input }),
  audit(db, { actorId, action: "company.added", subjectId: id }),
];

export async function addCompany({ runtime, user, claimKey }: Save, input: CompanyInput): Promise<string> {
  const id = newId();
  await commit(runtime, [...claimKey(id), ...newCompany(runtime.db, user.id, id, input)]);
  return id;
}

export async function changeCompany(asker: Viewer, id: string, change: Partial<CompanyInput>): Promise<void> {
  const { runtime, user } = asker;
  const { db } = runtime;
  await loadCompany(asker, id);
  if (Object.keys(change).length === 0) return;
  await commit(runtime, [
    db.update(companies).set(change).where(eq(companies.id, id)),
    audit(db, { actorId: user.id, action: "company.changed", subjectId: id }),
  ]);
}

/** For one that was made by mistake. The foreign keys of whatever it has refuse it otherwise. */
export async function deleteCompany(asker: Viewer, id: string): Promise<void> {
  const { runtime, user } = asker;
  const { db } = runtime;
  const { name } = await loadCompany(asker, id);
  await commit(runtime, [
    db.delete(companies).where(eq(companies.id, id)),
    audit(db, { actorId: user.id, action: "company.deleted", subjectId: id, details: { name } }),
  ]).catch((error: unknown) => {
    if (!rootCause(error).message.includes("FOREIGN KEY constraint failed")) throw error;
    throw new Failure(
      "conflict",
      "A company that has a deal, an engagement or an invoice, or has had a file, cannot be deleted.",
    );
  });
}
