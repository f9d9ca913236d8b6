import { Hono, type MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { can, type Permission, permissions } from "#contracts/permissions.ts";
import { Failure } from "../failure.ts";
import type { SignedInEnv } from "./context.ts";
import { noted, notesOn, type RouteNotes } from "./route-notes.ts";

type Routes = Pick<Hono, "routes">;
type Needs = NonNullable<RouteNotes["needs"]>;
type EntityWith<Action extends string, Name = Permission> = Name extends `${infer Entity}:${Action}`
  ? Entity
  : never;

/** The same routes, each behind its own guard, so that groups can share a prefix. */
function guarded<Group extends Routes>(group: Group, needsOf: (method: string) => Needs): Group {
  const copy = new Hono<SignedInEnv>();
  const seen = new Set<string>();
  for (const { method, path, handler } of group.routes) {
    const isFirst = method !== "ALL" && !seen.has(`${method} ${path}`);
    seen.add(`${method} ${path}`);
    if (isFirst) copy.on(method, path, guard(needsOf(method)));
    copy.on(method, path, handler);
  }
  return copy as Routes as Group;
}

function refusal(needs: Permission, byToken: boolean): Failure {
  const { from, inPerson } = permissions[needs];
  if (!byToken) return new Failure("forbidden", `This needs the ${from} role.`);
  return new Failure(
    "forbidden",
    inPerson
      ? "No API token can do this. Sign in instead."
      : `This needs a token with the scope ${needs}, whose maker has the ${from} role.`,
  );
}

function guard(needs: Needs): MiddlewareHandler<SignedInEnv> {
  const check: MiddlewareHandler<SignedInEnv> = (c, next) => {
    if (needs !== "nothing" && !can(c.var.user, needs)) throw refusal(needs, !c.var.sessionId);
    return next();
  };
  return noted(check, { needs });
}

/** A GET needs the entity's `read`, and anything else its `write`. */
export const on = <Group extends Routes>(
  entity: EntityWith<"read"> & EntityWith<"write">,
  group: Group,
): Group => guarded(group, (method) => `${entity}:${method === "GET" ? "read" : "write"}`);

export const needing = <Group extends Routes>(needs: Needs, group: Group): Group =>
  guarded(group, () => needs);

/** So that a route which is mounted without a permission is shut, and not open to all who are signed in. */
export const refuseUndeclared: MiddlewareHandler = (c, next) => {
  const first = matchedRoutes(c).find(({ method }) => method !== "ALL");
  if (first?.path.startsWith("/api/") && !notesOn(first.handler).needs)
    throw new Error(`${first.method} ${first.path} declares no permission`);
  return next();
};
