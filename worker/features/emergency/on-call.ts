import { eq, inArray } from "drizzle-orm";
import { rolesWith } from "#contracts/permissions.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { onCall } from "./tables.ts";

export interface Colleague {
  id: string;
  fullName: string;
  email: string;
  onCall: boolean;
}

/** All staff and owners. Read afresh for each alert, so that someone who has left gets no more. */
export async function readTeam(db: Database): Promise<Colleague[]> {
  const { id, fullName, email, role } = users;
  const team = await db
    .select({ id, fullName, email, role, listed: onCall.userId })
    .from(users)
    .leftJoin(onCall, eq(onCall.userId, id))
    .where(inArray(role, rolesWith("emergencies:write")))
    .orderBy(fullName);
  const chosen = team.some(({ listed }) => listed);
  return team.map(({ role, listed, ...person }) => ({
    ...person,
    onCall: chosen ? Boolean(listed) : role === "owner",
  }));
}

export const readOnCall = async (db: Database): Promise<Colleague[]> =>
  (await readTeam(db)).filter((person) => person.onCall);

/** `changes` says, by id, who goes on call and who comes off. Anyone else stays, unless `others` says otherwise. */
export async function changeOnCall(
  runtime: Runtime,
  user: User,
  changes: Record<string, boolean>,
  others?: false,
): Promise<Colleague[]> {
  const { db } = runtime;
  const team = (await readTeam(db)).map((person) => ({
    ...person,
    onCall: changes[person.id] ?? others ?? person.onCall,
  }));
  if (Object.keys(changes).some((id) => changes[id] && !team.some((person) => person.id === id)))
    throw invalidField("userIds", "Only staff and owners can be on call");
  const chosen = team.filter((person) => person.onCall);
  if (chosen.length === 0) throw new Failure("invalid", "At least one person must be on call");
  await commit(runtime, [
    db.delete(onCall),
    db.insert(onCall).values(chosen.map(({ id }) => ({ userId: id }))),
    audit(db, {
      actorId: user.id,
      action: "on_call.changed",
      details: { to: chosen.map(({ fullName }) => fullName).join(", ") },
    }),
  ]);
  return team;
}
