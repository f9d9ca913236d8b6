import { and, eq, inArray } from "drizzle-orm";
import { rolesWith } from "#contracts/permissions.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { invalidField } from "#worker/platform/failure.ts";
import { users } from "./tables.ts";
/** Refuses, under `field`, an account that could not do the work that it is being given. */
export async function requireColleague(
  db: Database,
  userId: string | null | undefined,
  field: string,
): Promise<void> {
  const isStaff = and(eq(users.id, userId ?? ""), inArray(users.role, rolesWith("deals:write")));
  if (userId && (await db.$count(users, isStaff)) === 0)
    throw invalidField(field, "This must be a member of staff");
}
