import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, lookUp, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { loadCompany, type Viewer } from "./access.ts";
import { companies, members } from "./tables.ts";

/** A place that no account has yet can be taken only while its address is still that contact's. */
const canBeTaken = sql`exists (select 1 from addresses held
  where held.email = company_members.email and held.left_at is null and held.person_id = company_members.contact_id)`;

const presentEmail = sql<string>`coalesce(${lookUp(users.email, members.userId)}, company_members.email)`;

export const membersOf = (db: Database, companyId: string | SQL) =>
  db
    .select({
      id: members.id,
      createdAt: members.createdAt,
      contactId: members.contactId,
      email: presentEmail.as("present_email"),
      name: sql<
        string | null
      >`coalesce(${lookUp(users.fullName, members.userId)}, ${lookUp(contacts.name, members.contactId)})`.as(
        "name",
      ),
      standing: sql<"enrolled" | "password" | "invited" | "lapsed">`case
        when company_members.user_id is null then iif(${canBeTaken}, 'invited', 'lapsed')
        when exists (select 1 from second_factors where second_factors.user_id = company_members.user_id)
          or exists (select 1 from passkeys where passkeys.user_id = company_members.user_id) then 'enrolled'
        else 'password' end`.as("standing"),
    })
    .from(members)
    .where(eq(members.companyId, companyId))
    .orderBy(sql`+${members.id}`);

type Member = Awaited<ReturnType<typeof membersOf>>[number];

/** The letter must say only that something is there. Each member gets one letter for each `once`. */
export const mailMembers = (
  runtime: Runtime,
  all: Member[],
  kind: string,
  letter: Letter,
  once?: string,
): Statement[] =>
  all
    .filter(({ standing }) => standing !== "lapsed")
    .map(({ id, email, contactId }) =>
      outboxMail(runtime, {
        kind,
        to: email,
        contactId,
        letter,
        subjectKey: `member:${id}`,
        onceKey: once && `${once}:${id}`,
      }),
    );

const welcome = (company: string, url: string): Letter => ({
  subject: `You have access to ${company}'s work with ${firm().name}`,
  heading: "You have been given access",
  paragraphs: [
    `${firm().name} shares its reports and findings for ${company} through its website, and you can now see them there.`,
    "Sign in with this address, or register with it and confirm it. Files and findings also need two-step sign-in, which takes a minute to set up.",
  ],
  action: { label: "Open it", url },
});

/** Adding someone who is a member already changes nothing. */
export async function addMember(
  asker: Viewer,
  companyId: string,
  email: string,
): Promise<{ id: string; added: boolean }> {
  const { runtime, user } = asker;
  const { db, settings } = runtime;
  const holder = and(eq(users.email, email), isNotNull(users.verifiedAt));
  const [company, all, account] = await Promise.all([
    loadCompany(asker, companyId),
    membersOf(db, companyId),
    db.select().from(users).where(holder).get(),
  ]);
  const earlier = all.find((member) => member.email === email && member.standing !== "lapsed");
  if (earlier) return { id: earlier.id, added: false };
  if (account?.role === "editor")
    throw invalidField("email", "This is an editor's account, and editors see no client's records");
  if (all.length >= limits.members)
    throw new Failure("conflict", `A company can have ${limits.members} members. Remove one first.`);

  const [id, contact] = [newId(), ensureContact(db, { email, company: company.name })];
  const userId = sql`(select id from ${users} where ${holder})`;
  const noMoreThanBefore = sql`(select count(*) from ${members} where ${eq(members.companyId, companyId)}) = ${all.length}`;
  await commitOr(
    runtime,
    [
      precondition(db, companies, and(eq(companies.id, companyId), noMoreThanBefore)),
      contact.statement,
      db.insert(members).values({ id, companyId, email, contactId: contact.id, userId }),
      outboxMail(runtime, {
        ...{ kind: "company.member_added", to: email, contactId: contact.id, subjectKey: `member:${id}` },
        letter: welcome(company.name, settings.SITE_URL + paths.company(companyId)),
      }),
      audit(db, {
        actorId: user.id,
        action: "member.added",
        subjectId: companyId,
        contactId: contact.id,
        details: { email },
      }),
    ],
    new Failure("conflict", "A colleague has just changed this company's members. Look again, then retry."),
  );
  return { id, added: true };
}

export async function removeMember({ runtime, user }: Viewer, companyId: string, id: string): Promise<void> {
  const { db } = runtime;
  const { contactId, email } = found(
    (await membersOf(db, companyId)).find((member) => member.id === id),
    "member",
  );
  await commitOr(
    runtime,
    [
      precondition(db, members, eq(members.id, id)),
      db.delete(members).where(eq(members.id, id)),
      cancelUnsent(db, { subjectKey: `member:${id}` }),
      audit(db, {
        actorId: user.id,
        action: "member.removed",
        subjectId: companyId,
        contactId,
        details: { email },
      }),
    ],
    new Failure("not_found", "There is no such member."),
  );
}
