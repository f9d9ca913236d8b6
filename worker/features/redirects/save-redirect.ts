import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Redirect } from "#contracts/redirects.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { given, insertMany } from "#worker/platform/db/insert-many.ts";
import {
  brokePrecondition,
  brokeUnique,
  precondition,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { usesOf } from "./in-use.ts";
import { readAddresses } from "./read-addresses.ts";
import { missingPages, redirects } from "./tables.ts";

type Field = "key" | "toKey" | "toPath";

/** Whether following a redirect, and each one after it, never comes back to where it began. */
const endsSomewhere = (field: (name: Field) => SQL | string | null): SQL =>
  sql`not exists (with recursive hops(whole, bare) as (
    select ${field("toKey")}, ${field("toPath")}
    union
    select later.to_key, later.to_path from hops join redirects as later on later.key in (hops.whole, hops.bare)
  ) select 1 from hops where ${field("key")} in (whole, bare))`;

/** With no version, it is a new one. The loop is looked for in the batch, so two saves cannot make one between them. */
export async function saveRedirect(
  { runtime, user, claimKey }: Save,
  id: string,
  { version, ...typed }: Redirect & { version?: number },
): Promise<string> {
  const { db, settings } = runtime;
  const row = { ...readAddresses(settings.SITE_URL, typed), id, version: (version ?? 0) + 1 };
  const use = (await usesOf(runtime, [row.key])).get(row.key);
  if (use) throw invalidField("from", use);

  const asEdited =
    version === undefined ? undefined : and(eq(redirects.id, id), eq(redirects.version, version));
  await commit(runtime, [
    ...claimKey(id),
    ...(asEdited ? [precondition(db, redirects, asEdited)] : []),
    asEdited ? db.update(redirects).set(row).where(asEdited) : db.insert(redirects).values(row),
    precondition(
      db,
      redirects,
      and(
        eq(redirects.id, id),
        endsSomewhere((name) => row[name]),
      ),
    ),
    db.delete(missingPages).where(eq(missingPages.path, row.key)),
    audit(db, { actorId: user.id, action: "redirect.saved", subjectId: id }),
  ]).catch(async (error: unknown) => {
    if (brokeUnique(error, redirects.key)) {
      const message = "There is a redirect from this address already";
      throw new Failure("conflict", `${message}.`, { fields: { from: message } });
    }
    if (!brokePrecondition(error)) throw error;
    throw asEdited && (await db.$count(redirects, asEdited)) === 0
      ? new Failure("conflict", "Someone else has changed or deleted this redirect since you opened it.")
      : invalidField("to", "That would make a loop: this address leads back to the old one");
  });
  return id;
}

/** For many at once. It leaves out any that would make a loop, and one from an address that has a redirect. */
export function redirectStatements({ db, settings }: Runtime, added: Redirect[]): Statement[] {
  const rows = added.map((redirect) => readAddresses(settings.SITE_URL, redirect));
  return insertMany(db, redirects, rows, { where: endsSomewhere(given) }).map((insert) =>
    insert.onConflictDoNothing(),
  );
}

export async function deleteRedirect(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  await commitOr(
    runtime,
    [
      precondition(db, redirects, eq(redirects.id, id)),
      db.delete(redirects).where(eq(redirects.id, id)),
      audit(db, { actorId: user.id, action: "redirect.deleted", subjectId: id }),
    ],
    new Failure("not_found", "That redirect has been deleted already."),
  );
}
