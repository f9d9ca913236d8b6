import { beforeAll, describe, expect, test } from "vitest";
import { enrol, logIn, tally, tokensTo, verifiedMember, whoIs } from "../support/accounts.ts";
import { succeeding } from "../support/records.ts";
import { account, count, newEmail, password, rows, travel, visitor } from "../support/site.ts";

let owner;
beforeAll(async () => {
  owner = await account("owner");
});

const chosen = "a password newly chosen";
const setRole = (by, { id }, role) => by.patch(`/api/admin/people/${id}`, { role });
const remove = (by, { id }) => by.delete(`/api/admin/people/${id}`);
const adminStatus = async (person) => (await person.get("/api/admin/contacts")).status;

async function invite(email = newEmail(), role = "staff", by = owner) {
  const { json } = await by.post("/api/admin/invitations", { email, role });
  return { email, id: json.id, token: (await tokensTo(email, "/invitation"))[0] };
}

const accept = ({ token }, person = visitor(), fields = {}) =>
  person.post("/api/auth/invitation", { token, fullName: "Sample Colleague", password: chosen, ...fields });

describe("an invitation", () => {
  test("makes a verified member of staff, once, with a password of twelve characters", async () => {
    const invitation = await invite();
    expect((await accept(invitation, visitor(), { password: "elevenchars" })).status).toBe(400);
    const answers = await Promise.all([1, 2].map(() => accept(invitation, visitor(), { role: "owner" })));
    expect(tally(answers)).toEqual([200, 400]);
    expect(answers.find(({ status }) => status === 200).json.user).toMatchObject({
      email: invitation.email,
      role: "staff",
      verified: true,
    });
    expect((await owner.get("/api/admin/invitations")).text).not.toContain(invitation.email);
    expect(
      (await owner.post("/api/admin/invitations", { email: invitation.email, role: "staff" })).status,
    ).toBe(409);
  });

  test("evicts a stranger who registered the address", async () => {
    const invitation = await invite();
    const squatter = await account("member", { email: invitation.email });
    expect((await accept(invitation)).json.user.id).not.toBe(squatter.id);
    expect(await whoIs(squatter)).toBeNull();
    expect((await logIn(squatter, squatter.email)).status).toBe(401);
  });

  test("keeps a verified member's account, ends its sessions, and does not skip its second factor", async () => {
    const member = await verifiedMember();
    const app = await enrol(member);
    expect((await accept(await invite(member.email))).json).toEqual({ user: null });
    expect(await whoIs(member)).toBeNull();
    expect((await logIn(visitor(), member.email, chosen, app.next())).json.user).toMatchObject({
      id: member.id,
      role: "staff",
    });
  });

  test("ends when it is replaced, withdrawn, a week old, or its sender stops being an owner", async () => {
    const replaced = await invite();
    await invite(replaced.email);
    const withdrawn = await invite();
    await owner.delete(`/api/admin/invitations/${withdrawn.id}`);
    const former = await account("owner");
    const orphaned = await invite(newEmail(), "owner", former);
    await setRole(owner, former, "staff");
    expect(tally(await Promise.all([replaced, withdrawn, orphaned].map((each) => accept(each))))).toEqual([
      400, 400, 400,
    ]);
    const old = await invite();
    travel(7 * 24 * 60 + 1);
    expect((await accept(old)).status).toBe(400);
  });

  test("goes to one address five times an hour, and the last one sent still works", async () => {
    const email = newEmail();
    for (let n = 0; n < 5; n++) await invite(email);
    expect((await owner.post("/api/admin/invitations", { email, role: "staff" })).status).toBe(429);
    expect((await accept({ token: (await tokensTo(email, "/invitation"))[0] })).status).toBe(200);
  });
});

describe("a change of role", () => {
  test("holds from the next request, as does removal", async () => {
    const person = await verifiedMember();
    await setRole(owner, person, "staff");
    expect(await adminStatus(person)).toBe(200);
    await setRole(owner, person, "member");
    expect(await adminStatus(person)).toBe(403);
    await remove(owner, person);
    expect(await adminStatus(person)).toBe(401);
    expect((await remove(owner, person)).status).toBe(404);
  });

  test("cannot raise an account whose address is unconfirmed", async () => {
    const { status, json } = await setRole(owner, await account(), "staff");
    expect([status, json.error.message]).toEqual([409, expect.stringContaining("Invite the address")]);
  });

  test("keeps someone with a short password out until they choose a long one", async () => {
    const person = await verifiedMember();
    const change = (from, newPassword) =>
      person.post("/api/account/password", { password: from, newPassword });
    await change(password, "secret");
    await setRole(owner, person, "staff");
    expect((await person.get("/api/admin/contacts")).json.error.message).toContain("at least 12 characters");
    expect((await change("secret", "elevenchars")).json.error.fields).toEqual({
      newPassword: "Password must be at least 12 characters",
    });
    await change("secret", chosen);
    expect(await adminStatus(person)).toBe(200);
  });
});

test("the list of people is searched and filtered, and holds no secret", async () => {
  const [member, staff] = [await account(), await account("staff")];
  await enrol(staff);
  const list = async (query) => (await owner.get(`/api/admin/people?${query}`)).json.items;
  expect(await list(`group=team&q=${member.email}`)).toEqual([]);
  expect(await list(`group=members&q=${member.email}`)).toMatchObject([{ verified: false, enrolled: false }]);
  expect(await list(`group=team&q=${staff.email}`)).toEqual([
    {
      id: staff.id,
      createdAt: expect.any(String),
      email: staff.email,
      hasPasskey: false,
      fullName: "Sample staff",
      role: "staff",
      verified: true,
      enrolled: true,
      needsLongerPassword: false,
    },
  ]);
});

describe("the audit log", () => {
  const search = async (q, cursor = "") =>
    (await owner.get(`/api/admin/audit?q=${encodeURIComponent(q)}${cursor && `&cursor=${cursor}`}`)).json;

  test("says in words who did what to whom, also after they have left", async () => {
    const staff = await account("staff");
    await staff.patch("/api/account", { fullName: "Sample Leaver" });
    await staff.get("/api/admin/contacts.csv");
    await setRole(owner, staff, "owner");
    await remove(owner, staff);
    expect((await search("sample leaver")).items).toMatchObject([
      { description: "Person removed", actorEmail: owner.email, subjectName: "Sample Leaver" },
      { description: "Role changed", actorName: "Sample owner", details: { from: "staff", to: "owner" } },
      { description: "Contacts exported", actorName: "Sample Leaver", actorEmail: null },
      { description: "Name changed" },
    ]);
    expect(new Set((await search("Signed in")).items.map(({ action }) => action))).toEqual(
      new Set(["session.opened"]),
    );
  });

  test("words, finds and pages an action that it has never heard of", async () => {
    await rows(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 60)
      insert into audit_log (id, created_at, action) select printf('00000000-0000-7000-8000-%012d', i), 1, 'tea_urn.topped_up' from n`);
    const first = await search("Tea urn topped");
    expect([first.total, first.items.length, first.items[0].description]).toEqual([
      60,
      50,
      "Tea urn topped up",
    ]);
    expect(await search("tea_urn.topped", first.next)).toMatchObject({ items: { length: 10 }, next: null });
  });
});

describe("the last owner", () => {
  async function onlyOwners(number) {
    const owners = [];
    for (let n = 0; n < number; n++) owners.push(await account("owner"));
    await rows(
      "update users set role = 'staff' where role = 'owner' and id not in (select value from json_each(?))",
      JSON.stringify(owners.map(({ id }) => id)),
    );
    return owners;
  }

  test("cannot step down or be removed, and the attempt is not logged as done", async () => {
    const [last] = await onlyOwners(1);
    for (const { status, json } of [await setRole(last, last, "staff"), await remove(last, last)]) {
      expect([status, json.error.message]).toEqual([409, expect.stringContaining("must keep an owner")]);
    }
    expect(await count("audit_log where subject_id = ?", last.id)).toBe(0);
  });

  test.each([
    ["step down", (person) => setRole(person, person, "member")],
    ["remove themselves", (person) => remove(person, person)],
  ])("remains when all the owners %s at once", async (_, leave) => {
    expect(tally(await Promise.all((await onlyOwners(3)).map(leave)))).toEqual([200, 200, 409]);
    expect(await count("users where role = 'owner'")).toBe(1);
  });

  test("remains when two owners remove each other at once", async () => {
    const [one, other] = await onlyOwners(2);
    await Promise.all([remove(one, other), remove(other, one)]);
    expect(await count("users where role = 'owner'")).toBe(1);
  });
});

describe("leaving the team", () => {
  const setRole = (owner, { id }, role) => succeeding(owner.patch(`/api/admin/people/${id}`, { role }));
  const entriesFor = async (owner, q) => (await succeeding(owner.get(`/api/admin/audit?q=${q}`))).items;

  test.each([
    ["is removed", (owner, person) => owner.delete(`/api/admin/people/${person.id}`)],
    ["deletes their account", (_, person) => person.delete("/api/account", { password })],
    ["is erased", (owner, { email }) => owner.post("/api/admin/privacy/erasure", { email })],
  ])("the log names a colleague who is made a member and then %s, but no other member", async (_, leave) => {
    const [owner, colleague, client] = [
      await account("owner"),
      await account("staff"),
      await verifiedMember(),
    ];
    const { id } = await succeeding(
      colleague.post("/api/admin/blocked-times", {
        startsAt: "2999-01-01T09:00:00Z",
        endsAt: "2999-01-01T10:00:00Z",
      }),
    );
    await setRole(owner, colleague, "member");
    for (const person of [colleague, client]) await succeeding(leave(owner, person));
    expect(await entriesFor(owner, id)).toMatchObject([{ actorName: "Sample staff", actorEmail: null }]);
    expect(await count("audit_log where subject_id = ? and details like ?", client.id, "%Sample%")).toBe(0);
  });

  test("ends a calendar feed for good", async () => {
    const [owner, staff] = [await account("owner"), await account("staff")];
    const feed = new URL((await succeeding(staff.post("/api/admin/calendar-feed"))).url);
    for (const role of ["member", "staff"]) await setRole(owner, staff, role);
    expect((await visitor().get(feed.pathname + feed.search)).status).toBe(404);
  });

  test.each([
    ["demotion", (owner, other) => owner.patch(`/api/admin/people/${other.id}`, { role: "staff" })],
    ["own deletion", (_, other) => other.delete("/api/account", { password })],
  ])("each invitation that an owner's %s ends is logged", async (_, leave) => {
    const [owner, other] = [await account("owner"), await account("owner")];
    const emails = [newEmail("invited"), newEmail("invited")];
    for (const email of emails)
      await succeeding(other.post("/api/admin/invitations", { email, role: "staff" }));
    expect((await owner.get("/api/admin/invitations")).json.items.slice(0, 2)).toMatchObject(
      emails.map(() => ({ invitedBy: other.id })),
    );
    await succeeding(leave(owner, other));
    for (const email of emails)
      expect((await entriesFor(owner, email)).map(({ action }) => action)).toEqual([
        "invitation.ended",
        "invitation.sent",
      ]);
  });
});
