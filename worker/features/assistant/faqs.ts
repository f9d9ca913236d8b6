import { and, eq } from "drizzle-orm";
import { type Faq, faqPages } from "#contracts/faqs.ts";
import { paths } from "#contracts/paths.ts";
import { reindex } from "#worker/features/search/index.ts";
import { leadsSomewhere, livePageAt } from "#worker/features/site/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { isAmong, precondition } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { SearchSource } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { settle } from "./missed-questions.ts";
import { faqs } from "./tables.ts";

/** With no version, it is a new entry. */
export async function saveFaq(
  { runtime, user, claimKey }: Save,
  id: string,
  { settles, version, ...faq }: Faq & { version?: number },
): Promise<string> {
  const { db } = runtime;
  if (!Object.hasOwn(faqPages, faq.path) && !livePageAt(faq.path))
    throw invalidField("path", "Choose one of the listed pages");
  const row = { ...faq, id, version: (version ?? 0) + 1 };
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      ...(version === undefined
        ? []
        : [precondition(db, faqs, and(eq(faqs.id, id), eq(faqs.version, version)))]),
      db.insert(faqs).values(row).onConflictDoUpdate({ target: faqs.id, set: row }),
      ...(settles ? [settle(db, settles)] : []),
      audit(db, { actorId: user.id, action: "faq.saved", subjectId: id }),
    ],
    new Failure("conflict", "Someone else has changed or deleted this answer since you opened it."),
  );
  await reindex(runtime, id);
  return id;
}

export async function deleteFaq(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  await commitOr(
    runtime,
    [
      precondition(db, faqs, eq(faqs.id, id)),
      db.delete(faqs).where(eq(faqs.id, id)),
      audit(db, { actorId: user.id, action: "faq.deleted", subjectId: id }),
    ],
    new Failure("not_found", "That answer has been deleted already."),
  );
  await reindex(runtime, id);
}

const entry = { key: faqs.id, version: faqs.version, path: faqs.path };

/** An answer outlives the page that it linked to, and then leads to the contact form. */
function asItStands<Row extends { version: number; path: string }>(row: Row) {
  return leadsSomewhere(row.path) ? row : { ...row, path: paths.contact, version: `${row.version}:moved` };
}

export const search: SearchSource = {
  versions: async (db) => (await db.select(entry).from(faqs)).map(asItStands),
  async read({ db }, keys) {
    const fields = { ...entry, title: faqs.question, summary: faqs.answer };
    const rows = await db.select(fields).from(faqs).where(isAmong(faqs.id, keys));
    return rows.map((row) => ({ ...asItStands(row), kind: "FAQ", passages: [] }));
  },
};
