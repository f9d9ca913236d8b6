import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { enrol, scriptOf, tally, tokensTo, verifiedMember } from "../support/accounts.ts";
import { adding, clientRoutes, enrolledMember, naming, newClient, newDeal } from "../support/clients.ts";
import { retired, rotating } from "../support/keys.ts";
import { contactOf, succeeding, tablesHolding } from "../support/records.ts";
import {
  account,
  cron,
  mailTo,
  newEmail,
  password,
  rows,
  seed,
  stillAtWork,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
let add;
beforeAll(async () => {
  await seed();
  staff = await account("owner");
  add = adding(staff);
});

describe("who sees a company", () => {
  test("on no route does anything of it reach an outsider, the search or the assistant", async () => {
    const { ids } = await newClient(staff, { mark: "quokka", secret: "quokka", domain: "client.example" });
    const deal = await newDeal(staff, { title: "quokka", companyId: ids.companies });
    Object.assign(ids, {
      deals: deal.id,
      contacts: deal.contactId,
      proposals: (await deal.propose({ content: "quokka" })).id,
    });
    const join = (person) => add(`/companies/${ids.companies}/members`, { email: person.email });
    const [removed, editor, squatter] = [await enrolledMember(), await enrolledMember(), await account()];
    await succeeding(staff.delete(`/api/admin/companies/${ids.companies}/members/${await join(removed)}`));
    await join(editor);
    await rows("update users set role = 'editor' where id = ?", editor.id);
    await join(squatter);
    const outsiders = [
      (await newClient(staff)).member,
      removed,
      await enrolledMember({ email: "same@client.example" }),
      editor,
      squatter,
      visitor(),
    ];

    const routes = inject("apiRoutes").filter(
      ([, path]) => clientRoutes.test(path) && !path.includes("/dev/"),
    );
    expect(routes.length).toBeGreaterThan(60);
    for (const [method, route] of routes) {
      for (const person of outsiders) {
        const path = `${naming(route, ids)}?name=a&companyId=${ids.companies}`;
        const { status, text } = await person.send(
          method,
          path,
          method === "GET" ? undefined : { comment: "Mine" },
        );
        expect(text, path).not.toMatch(new RegExp(["quokka", ...Object.values(ids)].join("|")));
        if (route.includes("0000")) expect([401, 403, 404], `${method} ${route}`).toContain(status);
      }
    }
    await cron();
    for (const person of [staff, removed]) {
      expect((await person.get("/api/search?q=quokka")).json.items).toEqual([]);
      const { status, text } = await person.post("/api/assistant/messages", {
        message: "What about quokka?",
      });
      expect([status, text]).toEqual([200, expect.not.stringContaining("quokka")]);
    }
  });

  test("a place goes to the account that proves the address, and files wait for its second factor", async () => {
    const { ids } = await newClient(staff, { secret: "wombat" });
    const email = newEmail();
    await add(`/companies/${ids.companies}/members`, { email });
    const person = await verifiedMember({ email });
    const sealed = () =>
      Promise.all(["files", "findings"].map((noun) => person.get(`/api/account/${noun}/${ids[noun]}`)));
    await succeeding(person.get(`/api/account/engagements/${ids.engagements}`));
    expect(tally(await sealed())).toEqual([403, 403]);
    for (const path of [
      "files",
      `companies/${ids.companies}/log`,
      `engagements/${ids.engagements}/findings.csv`,
    ])
      expect((await person.get(`/api/account/${path}`)).text).not.toContain("wombat");
    await enrol(person);
    expect(tally(await sealed())).toEqual([200, 200]);
    expect((await staff.get(`/api/account/files/${ids.files}`)).status).toBe(404);
  });

  test("neither a merge nor the next holder of a member's address gains their place", async () => {
    const { member, ids } = await newClient(staff);
    const other = await newDeal(staff);
    const next = newEmail();
    await rows("delete from second_factors where user_id = ?", member.id);
    await succeeding(member.post("/api/account/email", { email: next, password }));
    await succeeding(
      member.post("/api/account/email/confirm", { token: (await tokensTo(next, "/confirm-email"))[0] }),
    );
    await succeeding(
      staff.post(`/api/admin/contacts/${(await contactOf(next)).id}/merge`, { otherId: other.contactId }),
    );
    const people = [
      member,
      await verifiedMember({ email: member.email }),
      await verifiedMember({ email: other.email }),
    ];
    const answers = await Promise.all(
      people.map((person) => person.get(`/api/account/companies/${ids.companies}`)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 404]);
  });
});

describe("files", () => {
  const stored = async (id) => new Uint8Array(await (await env.FILES.get(`clients/${id}`)).arrayBuffer());

  test("go both ways as attachments, and each download is in a log that both sides read", async () => {
    const { member, ids } = await newClient(staff);
    const sent = await succeeding(
      member.post(
        `/api/account/companies/${ids.companies}/files?name=${encodeURIComponent('a"\r\nb é.html')}`,
        "<p>",
      ),
    );
    const { text, headers } = await staff.get(`/api/admin/files/${sent.id}`);
    expect([text, headers.get("Content-Type")]).toEqual(["<p>", "application/octet-stream"]);
    expect(headers.get("Content-Disposition")).toMatch(/^attachment; filename="[\w .]+";/);
    expect((await member.get(`/api/account/files/${ids.files}`)).text).toBe("All about sample");
    expect((await member.delete(`/api/account/files/${ids.files}`)).status).toBe(403);
    const log = await succeeding(member.get(`/api/account/companies/${ids.companies}/log`));
    expect(log.items.map(({ who, action }) => `${who} ${action}`)).toEqual([
      "Sample member downloaded",
      "Sample owner downloaded",
      "Sample member uploaded",
      "Sample owner uploaded",
    ]);
    expect(await succeeding(staff.get(`/api/admin/companies/${ids.companies}/log`))).toEqual(log);
  });

  test("an empty or oversized one is refused, and a repeat is one file", async () => {
    const path = `/api/admin/companies/${await add("/companies", { name: "Repeats" })}/files?name=a`;
    expect((await staff.post(path, "")).status).toBe(400);
    expect((await staff.post(path, "a", { "Content-Length": String(91 * 2 ** 20) })).status).toBe(413);
    const before = (await env.FILES.list({ prefix: "clients/" })).objects.length;
    const send = () => succeeding(staff.post(path, "a", { "Idempotency-Key": "one" }));
    expect(await send()).toEqual(await send());
    expect((await env.FILES.list({ prefix: "clients/" })).objects).toHaveLength(before + 1);
  });

  test("a client's uploads stop at the day's limit, even if they begin together, and so do downloads", async () => {
    const { member, ids } = await newClient(staff);
    await rows(
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 98)
       insert into client_files (id, created_at, company_id, bytes, by_staff, stored, sealed_name)
       select company_id || i, created_at, company_id, 1, 0, 0, sealed_name from client_files, n where id = ?`,
      ids.files,
    );
    const send = (name) => member.post(`/api/account/companies/${ids.companies}/files?name=${name}`, "a");
    expect(tally(await Promise.all([..."abcde"].map(send)))).toEqual([201, 201, 429, 429, 429]);

    const paths = [`/files/${ids.files}`, `/engagements/${ids.engagements}/findings.csv`];
    const take = () => Promise.all(paths.map((path) => member.get(`/api/account${path}`)));
    expect(tally(await take())).toEqual([200, 200]);
    await rows("update throttles set used = 300 where used = 2");
    expect(tally(await take())).toEqual([429, 429]);
    await rows("delete from throttles");
  });

  test("one that is changed or cut short is not served as whole", async () => {
    const { member, ids } = await newClient(staff);
    const id = await add(`/companies/${ids.companies}/files?name=a`, new Uint8Array(700_000));
    const whole = await stored(id);
    const fetchAfter = (bytes) =>
      env.FILES.put(`clients/${id}`, bytes).then(() => member.get(`/api/account/files/${id}`));
    const flipped = (at) => whole.with(at, whole.at(at) ^ 1);
    for (const bytes of [flipped(0), whole.subarray(0, -1), await stored(ids.files)])
      expect((await fetchAfter(bytes)).status).toBe(500);
    await expect(fetchAfter(flipped(-1))).rejects.toThrow();
    expect((await fetchAfter(whole)).bytes).toHaveLength(700_000);
  });

  test("one that has expired is refused at once, and then deleted", async () => {
    const { member, ids } = await newClient(staff);
    const expiresOn = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    await succeeding(staff.patch(`/api/admin/files/${ids.files}`, { expiresOn }));
    travel(3 * 24 * 60);
    await stillAtWork();
    expect((await member.get(`/api/account/files/${ids.files}`)).status).toBe(404);
    await cron();
    expect(await env.FILES.head(`clients/${ids.files}`)).toBeNull();
    expect((await member.get(`/api/account/companies/${ids.companies}/log`)).json.items[0].action).toBe(
      "expired",
    );
  });

  test("no byte of one or of a finding is stored or mailed in clear, and an erasure leaves both", async () => {
    const { member, ids } = await newClient(staff, { secret: "axolotl" });
    expect((await mailTo(member.email)).map(({ subject }) => subject).join()).toMatch(
      /new file.*New findings/,
    );
    expect(await tablesHolding("axolotl")).toEqual([]);
    expect(new TextDecoder().decode(await stored(ids.files))).not.toContain("axolotl");
    await succeeding(member.post(`/api/account/findings/${ids.findings}/events`, { comment: "Ours" }));
    await succeeding(staff.post("/api/admin/privacy/erasure", { email: member.email }));
    await cron();
    expect(await tablesHolding(member.email)).toEqual([]);
    expect((await staff.get(`/api/admin/files/${ids.files}`)).text).toBe("All about axolotl");
    expect((await staff.get(`/api/admin/findings/${ids.findings}`)).json.events.at(-1)).toMatchObject({
      author: null,
      comment: "Ours",
    });
  });
});

describe("findings", () => {
  test("the client knows nothing of one until it is released, and only staff confirm a fix", async () => {
    const { member, ids } = await newClient(staff);
    const engagement = `/engagements/${ids.engagements}/findings`;
    const csv = "Title,Severity\n=cmd(),Low";
    expect((await staff.post(`/api/admin${engagement}/import`, csv)).json.added).toBe(1);
    expect((await staff.post(`/api/admin${engagement}/import`, csv)).json).toMatchObject({
      added: 0,
      skipped: ["=cmd()"],
    });
    const { id } = (await staff.get(`/api/admin${engagement}`)).json.items[1];
    const exported = async () => (await member.get(`/api/account${engagement}.csv`)).text;
    expect([
      (await member.get(`/api/account/findings/${id}`)).status,
      (await member.get(`/api/account${engagement}`)).json.total,
    ]).toEqual([404, 1]);
    expect(await exported()).not.toContain("cmd");
    await add(`${engagement}/release`, { ids: [id] });
    expect(await exported()).toContain("'=cmd()");

    const say = async (event) => (await member.post(`/api/account/findings/${id}/events`, event)).status;
    expect([
      await say({ status: "fixed" }),
      await say({ status: "accepted", from: "open" }),
      await say({ status: "confirmed" }),
      await say({ status: "retest" }),
    ]).toEqual([201, 409, 403, 201]);
    expect((await staff.get("/api/admin/engagements?status=retest")).json.items).toMatchObject([
      { id: ids.engagements, retests: 1 },
    ]);
    expect((await member.get(`/api/account/engagements/${ids.engagements}`)).json).toMatchObject({
      id: ids.engagements,
      retests: null,
    });
    await add(`/findings/${id}/events`, { status: "confirmed" });
    expect(await say({ status: "open" })).toBe(409);
    expect((await member.get(`/api/account${engagement}`)).json.history.at(-1).open).toMatchObject({
      high: 1,
      low: 0,
    });
  });

  test("a script that has only leads sees no mail about them on a member's timeline", async () => {
    const { member } = await newClient(staff, { mark: "dugong" });
    const timeline = `/api/admin/contacts/${(await contactOf(member.email)).id}/timeline`;
    expect((await staff.get(timeline)).text).toContain("New findings for Company dugong");
    expect(
      JSON.stringify(await succeeding((await scriptOf(staff, ["leads:read"])).get(timeline))),
    ).not.toContain("dugong");
  });

  test("one that is full of comments can still be confirmed", async () => {
    const { member, ids } = await newClient(staff);
    await rows(
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 200)
       insert into finding_events (id, created_at, finding_id, by_staff) select ?1 || i, 0, ?1, 0 from n`,
      ids.findings,
    );
    const path = `/findings/${ids.findings}/events`;
    expect((await member.post(`/api/account${path}`, { comment: "More" })).status).toBe(409);
    expect((await staff.post(`/api/admin${path}`, { status: "confirmed" })).status).toBe(201);
  });

  test("they and the files open during and after a rotation", async () => {
    const { ids } = await newClient(staff, { secret: "pangolin" });
    await succeeding(staff.with(rotating).get("/api/auth/session"));
    await cron(rotating);
    for (const keys of [rotating, retired])
      for (const noun of ["files", "findings"])
        expect((await staff.with(keys).get(`/api/admin/${noun}/${ids[noun]}`)).text).toContain("pangolin");
  });
});
