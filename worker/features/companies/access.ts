// Who may see what is a company's. Every route on the client's side goes through `seenBy`.

import { and, eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Context } from "hono";
import { limits } from "#contracts/limits.ts";
import type { ArchivedFile } from "#worker/platform/archive.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { SignedInEnv, User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { spend } from "#worker/platform/throttle/throttle.ts";
import { companies, companyLog } from "./tables.ts";

export type Side = "client" | "staff";

/** Someone on one side's routes. On the staff's, the route's guard has already decided. */
export interface Viewer {
  runtime: Runtime;
  user: User;
  side: Side;
}

export const viewer = (c: Context<SignedInEnv>, side: Side): Viewer => ({
  runtime: c.var.runtime,
  user: c.var.user,
  side,
});

/** Holds for a row whose company the viewer may see. It is asked on each request, so a removal takes effect at once. */
export function seenBy({ user, side }: Viewer, companyId: SQLiteColumn | SQL): SQL {
  if (side === "staff") return sql`true`;
  if (user.role === "editor") return sql`false`;
  return sql`${companyId} in (select own.company_id from company_members own where own.user_id = ${user.id})`;
}

export const mayOpenSealed = ({ user, side }: Viewer): boolean => side === "staff" || user.enrolled;

/** For files and findings. Ask it once the record is known to be theirs, so that a stranger gets the same 404 either way. */
export function requireSecondFactor(asker: Viewer): void {
  if (!mayOpenSealed(asker))
    throw new Failure(
      "forbidden",
      "Files and findings need two-step sign-in. Add a passkey or an authenticator app to your account first.",
    );
}

export async function loadCompany(asker: Viewer, id: string): Promise<typeof companies.$inferSelect> {
  const theirs = and(eq(companies.id, id), seenBy(asker, companies.id));
  return found(await asker.runtime.db.select().from(companies).where(theirs).get(), "company");
}

/** For a change that took a while to prepare, such as an upload. */
export const stillSeenBy = (asker: Viewer, id: string): Statement =>
  precondition(asker.runtime.db, companies, and(eq(companies.id, id), seenBy(asker, companies.id)));

/** Each download writes to two logs that are kept for years, so a client cannot make them without end. */
export async function countDownload({ runtime, user, side }: Viewer): Promise<void> {
  const allowance = { key: `downloads:${user.id}`, limit: limits.clientDownloadsInAnHour, minutes: 60 };
  if (side === "client") await spend(runtime, allowance, "downloads");
}

type Logged = Pick<typeof companyLog.$inferInsert, "companyId" | "action" | "subjectId">;

/** With no viewer, it was the cron. */
export const logForCompany = (db: Database, by: Viewer | null, entry: Logged): Statement =>
  db.insert(companyLog).values({ ...entry, userId: by?.user.id, byStaff: by?.side !== "client" });

export const inArchive = (
  { runtime, user }: Omit<Viewer, "side">,
  companyId: string,
): ArchivedFile["ofClient"] => ({
  companyId,
  log: () =>
    logForCompany(
      runtime.db,
      { runtime, user, side: "staff" },
      { companyId, action: "archived", subjectId: companyId },
    ),
});
