import { beforeAll, describe, expect, inject, test } from "vitest";
import { permissionNames, permissions, rolesWith, scopes } from "#contracts/permissions.ts";
import { roles } from "#contracts/roles.ts";
import { logIn, scriptOf, tokensTo, whoIs } from "../support/accounts.ts";
import { customer } from "../support/people.ts";
import { contactOf, succeeding } from "../support/records.ts";
import { fillSite, rightRequest } from "../support/right-requests.ts";
import { account, lostMessages, newEmail, password, seed, visitor } from "../support/site.ts";

const routes = inject("apiRoutes");
const people = {};
const tokens = {};

beforeAll(async () => {
  await seed();
  for (const role of roles) people[role] = await account(role);
  for (const scope of scopes) tokens[scope] = (await scriptOf(people.owner, [scope])).token;
});

describe("every route in the router", () => {
  /** A body that is not JSON, so that one who is let in changes nothing. */
  async function outcome(method, path, asker) {
    const sender = visitor({ settings: lostMessages, ...asker });
    const { status } = await sender.send(method, path, method === "GET" ? undefined : "{");
    return [401, 403, 500].includes(status) ? status : "let in";
  }

  test("is found, and every permission guards one", () => {
    expect(routes).toContainEqual(["POST", "/api/account/totp", "account:write"]);
    expect(routes).toContainEqual(["GET", "/api/admin/contacts.csv", "leads:read"]);
    expect(routes).toContainEqual(["POST", "/api/admin/invitations", "people:write"]);
    expect(new Set(routes.map(([, , needs]) => needs))).toEqual(new Set([...permissionNames, "nothing"]));
  });

  test.each(routes)("%s %s lets in those who have %s, and no one else", async (method, path, needs) => {
    const isPrivate = /^\/api\/(admin|account)(\/|$)/.test(path);
    expect(isPrivate ? permissionNames : ["nothing"]).toContain(needs);
    const [seen, expected] = [{}, {}];
    const tryAs = async (name, asker, may, refusal = 403) => {
      seen[name] = await outcome(method, path, asker);
      expected[name] = may || !isPrivate ? "let in" : refusal;
    };
    await tryAs("visitor", {}, false, 401);
    for (const role of roles) {
      const { cookies } = path.endsWith("/logout") ? await account(role) : people[role];
      await tryAs(role, { cookies }, isPrivate && rolesWith(needs).includes(role));
    }
    await Promise.all(scopes.map((scope) => tryAs(scope, { token: tokens[scope] }, scope === needs)));
    const unenrolled = { ...lostMessages, REQUIRE_STAFF_MFA: "true" };
    if (path.startsWith("/api/admin"))
      await tryAs("an owner who must enrol", { cookies: people.owner.cookies, settings: unenrolled }, false);
    expect(seen).toEqual(expected);
  });

  test("leaves an unknown admin route a 404 for staff", async () => {
    expect((await people.staff.get("/api/admin/nothing")).status).toBe(404);
  });
});

describe("an editor", () => {
  test("has the site, publications, webinars and the totals of visits, and nothing else", async () => {
    const entities = (await whoIs(people.editor)).permissions.map((name) => name.split(":")[0]);
    expect([...new Set(entities)]).toEqual([
      "account",
      "site",
      "publications",
      "webinars",
      "visits",
      "tokens",
    ]);
  });

  test("finds no trace of a client in anything that they can read or search", async () => {
    await fillSite(people.owner);
    await customer(people.staff, "zanzibar");
    const readable = routes.filter(
      ([method, path, needs]) =>
        method === "GET" &&
        !/openapi|tools/.test(path) &&
        (!permissions[needs] || rolesWith(needs).includes("editor")),
    );
    expect(readable.length).toBeGreaterThan(40);
    expect((await people.staff.get("/api/admin/contacts?q=zanzibar")).text).toContain("zanzibar");
    for (const [, route] of readable) {
      const { path } = await rightRequest(people.owner, "GET", route);
      for (const search of ["", "?q=zanzibar"]) {
        const { text } = await people.editor.get(path + search);
        expect(text, path + search).not.toMatch(
          /(name|company|job|topic|about|note on) zanzibar|zanzibar-\d+@/i,
        );
      }
    }
  });

  test("can change the firm's phone number, but not where its mail goes", async () => {
    const firm = await succeeding(people.editor.get("/api/admin/site/firm"));
    expect((await people.editor.put("/api/admin/site/firm", { ...firm, email: newEmail() })).status).toBe(
      403,
    );
    await succeeding(people.editor.put("/api/admin/site/firm", { ...firm, phone: "+44 113 496 0999" }));
  });

  test("is invited, and needs staff's password and second factor", async () => {
    const [email, browser] = [newEmail(), visitor({ settings: { REQUIRE_STAFF_MFA: "true" } })];
    await succeeding(people.owner.post("/api/admin/invitations", { email, role: "editor" }));
    const [token] = await tokensTo(email, "/invitation");
    const accept = (password) =>
      browser.post("/api/auth/invitation", { token, fullName: "Sample Marketer", password });
    expect((await accept("too short")).status).toBe(400);
    expect((await succeeding(accept(password))).user).toMatchObject({
      role: "editor",
      outstanding: ["set up two-step sign-in"],
    });
    expect((await browser.get("/api/admin/content")).status).toBe(403);
  });

  test("cannot be given a lead, and loses those and the calendar feed that they had as staff", async () => {
    const colleague = await account("staff");
    const { path, email } = await customer(colleague, "handed");
    await succeeding(colleague.patch(path, { assigneeId: colleague.id }));
    const { pathname, search } = new URL((await succeeding(colleague.post("/api/admin/calendar-feed"))).url);
    await succeeding(people.owner.patch(`/api/admin/people/${colleague.id}`, { role: "editor" }));

    expect((await contactOf(email)).assignee_id).toBeNull();
    expect((await visitor().get(pathname + search)).status).toBe(404);
    expect((await people.staff.patch(path, { assigneeId: colleague.id })).status).toBe(400);
    for (const list of ["assignees", "on-call", "consultants"])
      expect((await people.staff.get(`/api/admin/${list}`)).text, list).not.toContain(colleague.id);
    await succeeding(logIn(visitor(), colleague.email));
  });
});
