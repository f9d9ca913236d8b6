import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type * as z from "zod/mini";
import { defaultTemplate } from "#content/proposal.ts";
import { dayIn, daysAfter } from "#contracts/days.ts";
import { literal } from "#contracts/markdown-source.ts";
import type { templateBlanks, templateSchema } from "#contracts/proposals.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { loadDeal } from "#worker/features/deals/index.ts";
import { serviceTitle } from "#worker/features/site/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { firm } from "#worker/platform/site.ts";
import { type Draft, proposalTemplates } from "./tables.ts";
/** The service's own, else the general one, else the one in `content/`. `version` is 0 unless it has its own. */
export async function loadTemplate(db: Database, service: string | null | SQL = null) {
  const saved = await db
    .select({
      ...getTableColumns(proposalTemplates),
      isOwn: sql`${proposalTemplates.service} = coalesce(${service}, '')`.mapWith(Boolean),
    })
    .from(proposalTemplates)
    .where(sql`${proposalTemplates.service} in ('', ${service})`)
    .orderBy(desc(proposalTemplates.service))
    .get();
  return { ...(saved?.template ?? defaultTemplate), version: saved?.isOwn ? saved.version : 0 };
}

export async function saveTemplate(
  { runtime, user, claimKey }: Save,
  { service, version, ...template }: z.output<typeof templateSchema>,
): Promise<void> {
  const { db } = runtime;
  const row = { service: service ?? "", version: version + 1, template };
  const asRead = sql`coalesce((select version from ${proposalTemplates} where service = ${row.service}), 0) = ${version}`;
  await commitOr(
    runtime,
    [
      ...claimKey(row.service || "general"),
      precondition(db, users, and(eq(users.id, user.id), asRead)),
      db
        .insert(proposalTemplates)
        .values(row)
        .onConflictDoUpdate({ target: proposalTemplates.service, set: row }),
      audit(db, {
        actorId: user.id,
        action: "proposal_template.saved",
        details: { service: service ?? "any" },
      }),
    ],
    new Failure("conflict", "Someone else has saved this template since you opened it."),
  );
}

export function resetTemplate({ runtime, user }: Caller, service: string | null = null): Promise<void> {
  return commit(runtime, [
    runtime.db.delete(proposalTemplates).where(eq(proposalTemplates.service, service ?? "")),
    audit(runtime.db, {
      actorId: user.id,
      action: "proposal_template.reset",
      details: { service: service ?? "any" },
    }),
  ]);
}

/** What a new proposal for this deal starts as. */
export async function filledTemplate(db: Database, dealId: string): Promise<Draft> {
  const [deal, { version: _, validDays, ...template }, contact] = await Promise.all([
    loadDeal(db, dealId),
    loadTemplate(db, sql`(select service from deals where deals.id = ${dealId})`),
    db
      .select()
      .from(contacts)
      .where(eq(contacts.id, sql`(select contact_id from deals where deals.id = ${dealId})`))
      .get(),
  ]);
  const blanks: Record<keyof typeof templateBlanks, string> = {
    client: deal.companyName ?? contact?.company ?? deal.contactName ?? "",
    service: deal.service ? serviceTitle(deal.service) : deal.title,
    firm: firm().name,
  };
  const filled = (text: string, as = (words: string): string => words): string =>
    text.replace(/\{\{\s*(client|service|firm)\s*\}\}/g, (_, name: keyof typeof blanks) => as(blanks[name]));
  // A price in another currency would be a wrong price.
  const priced = (unitMinor: number): number => (template.currency === deal.currency ? unitMinor : 0);
  return {
    ...template,
    title: deal.title,
    currency: deal.currency,
    content: filled(template.content, literal),
    terms: template.terms && filled(template.terms, literal),
    lines: template.lines.map((one) => ({
      ...one,
      description: filled(one.description),
      unitMinor: priced(one.unitMinor),
    })),
    validUntil: daysAfter(dayIn(firm().timeZone), validDays),
  };
}
