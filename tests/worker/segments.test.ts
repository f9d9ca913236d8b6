import { beforeAll, describe, expect, test } from "vitest";
import { tokensTo } from "../support/accounts.ts";
import { adding } from "../support/clients.ts";
import { hookSettings, signedEvent } from "../support/inbox.ts";
import { askForPaper, gatedPaper, preferencesToken, visit } from "../support/marketing.ts";
import { contactOf, contactPath, succeeding } from "../support/records.ts";
import {
  account,
  count,
  cron,
  enquiry,
  lostMessages,
  mailTo,
  newEmail,
  rows,
  seed,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
let add;
beforeAll(async () => {
  await seed();
  staff = await account("staff", { settings: lostMessages });
  add = adding(staff);
});

const tag = async (email, name) => succeeding(staff.post(`${await contactPath(email)}/tags`, { tag: name }));
const segmentOf = (conditions, match) => add("/segments", { name: crypto.randomUUID(), conditions, match });

describe("a segment", () => {
  test("holds those who meet each kind of condition, and its opposite holds the rest", async () => {
    const [asker, reader, attendee, absent] = ["asker", "reader", "attendee", "absent"].map(newEmail);
    await succeeding(
      visitor().post(
        "/api/enquiries",
        enquiry({
          email: asker,
          company: "Acme 100% Ltd",
          service: "siem",
          origin: { utmSource: "LinkedIn" },
        }),
      ),
    );
    await rows("update leads set service = 'siem', created_at = created_at - 40 * 86400000");
    const paper = await gatedPaper(staff);
    await succeeding(askForPaper(paper, { email: reader, origin: { utmCampaign: "Spring-offer" } }));
    const webinar = (await visitor().get("/api/webinars")).json.items.find(({ kind }) => kind === "live");
    for (const email of [attendee, absent])
      await succeeding(
        visitor().post(`/api/webinars/${webinar.id}/registrations`, {
          name: "Sample",
          email,
          company: "Other",
          jobTitle: "Job",
        }),
      );
    await succeeding(
      staff.patch(
        `/api/admin/registrations/${(await rows("select id from webinar_registrations where email = ?", absent))[0].id}`,
        { missed: true },
      ),
    );
    await tag(reader, " VIP ");
    async function members(conditions, match) {
      const id = await segmentOf(conditions, match);
      const emails = (await staff.get(`/api/admin/contacts?segment=${id}`)).json.items
        .map(({ email }) => email)
        .sort();
      expect((await staff.post("/api/admin/segments/count", { conditions, match })).json.people).toBe(
        emails.length,
      );
      expect(
        (await staff.get(`/api/admin/contacts.csv?segment=${id}`)).text
          .match(/[\w-]+@example.com/g)
          ?.sort() ?? [],
      ).toEqual(emails);
      return emails;
    }
    expect(await members([{ field: "webinar", value: "any" }])).toEqual([]);
    await rows("update webinars set starts_at = ? where id = ?", Date.now(), webinar.id);

    const cases = [
      ["service", "siem", [asker]],
      ["stage", "new", [asker]],
      ["company", "acme 100%", [asker]],
      ["tag", "vip", [reader]],
      ["source", "linkedin", [asker]],
      ["campaign", "spring Offer", [reader]],
      ["webinar", webinar.id, [attendee]],
      ["paper", paper.id, [reader]],
      ["activity", "30", [absent, attendee, reader]],
    ];
    for (const [field, value, expected] of cases) {
      expect(await members([{ field, value }]), field).toEqual(expected);
      expect(await members([{ field, value, not: true }]), field).toEqual(
        [absent, asker, attendee, reader].filter((email) => !expected.includes(email)),
      );
    }
    const both = [
      { field: "tag", value: "vip" },
      { field: "stage", value: "new" },
    ];
    expect([await members(both, "all"), await members(both, "any")]).toEqual([[], [asker, reader]]);
    expect(await members(Array(15).fill({ field: "company", value: "Acme" }))).toEqual([asker]);
  });

  test.each(["/segments", "/newsletter/topics"])(
    "a name in %s is used once, but a repeated request is no second use",
    async (path) => {
      const fields = { name: "Twice", conditions: [{ field: "stage", value: "new" }] };
      const send = (name, key) =>
        staff.post(`/api/admin${path}`, { ...fields, name }, { "Idempotency-Key": key + path.length });
      const { id } = await succeeding(send("Twice", "one"));
      expect(await succeeding(send("Twice", "one"))).toEqual({ id });
      expect((await send("twice", "two")).json.error.fields.name).toContain("already");
      await succeeding(staff.put(`/api/admin${path}/${id}`, { ...fields, version: 1 }));
      await succeeding(staff.delete(`/api/admin${path}/${id}`));
    },
  );

  test("is exported with its people's details", async () => {
    const email = newEmail();
    await succeeding(visitor().post("/api/enquiries", enquiry({ email, name: "=Zoë", company: "Acme" })));
    for (const name of ["export", "more"]) await tag(email, name);
    const id = await segmentOf([{ field: "tag", value: "export" }]);
    expect(
      (await staff.get(`/api/admin/contact-details.csv?segment=${id}`)).text.split("\r\n").slice(1),
    ).toEqual([expect.stringContaining(`${email},"'=Zoë",Acme,New,,export; more,Not Subscribed,20`), ""]);
  });

  test("follows tags that are added to many, and a merge leaves each tag once", async () => {
    const [one, other] = [newEmail("twin"), newEmail("twin")];
    for (const email of [one, other]) await succeeding(visitor().post("/api/enquiries", enquiry({ email })));
    expect(
      await succeeding(staff.post("/api/admin/contacts/tags", { tag: "Twins", filters: { q: "twin-" } })),
    ).toEqual({ changed: 2 });
    await tag(other, "extra");
    await succeeding(staff.post(`${await contactPath(one)}/merge`, { otherId: (await contactOf(other)).id }));
    expect((await staff.get(`${await contactPath(one)}/tags`)).json.tags).toEqual(["extra", "twins"]);
    expect((await staff.get("/api/admin/segments/choices")).json.tags).toEqual(
      expect.arrayContaining(["extra", "twins"]),
    );
  });
});

describe("an issue", () => {
  const issues = "/api/admin/newsletter/issues";
  const write = (fields) =>
    add("/newsletter/issues", {
      subject: "News",
      content: "Read [this](/siem#faq), not [that](https://example.org/). ![A](/media/a.png)",
      ...fields,
    });
  const sentTo = async (id) =>
    (
      await rows(
        "select recipient from outbox where subject_key = ? and status <> 'cancelled' order by 1",
        `issue:${id}`,
      )
    ).map(({ recipient }) => recipient);

  test("goes only to its segment's subscribers who take its topic and whose mail is not stopped, and reports what it brought", async () => {
    const topicId = await add("/newsletter/topics", { name: "Research" });
    const [reader, bouncer, refuser, silenced, outsider, lead] = ["a", "b", "c", "d", "e", "f"].map(newEmail);
    const tokens = {};
    for (const email of [reader, bouncer, refuser, silenced, outsider])
      tokens[email] = await preferencesToken(email);
    await succeeding(visitor().post("/api/enquiries", enquiry({ email: lead })));
    for (const email of [reader, bouncer, refuser, silenced, lead]) await tag(email, "aimed");
    await succeeding(
      visitor().put("/api/newsletter/preferences", { token: tokens[refuser], topics: { [topicId]: false } }),
    );
    await succeeding(staff.put(`${await contactPath(silenced)}/do-not-contact`, { doNotContact: true }));
    const segmentId = await segmentOf([{ field: "tag", value: "aimed" }]);
    const id = await write({ segmentId, topicId });
    // As a script from before segments would save it.
    await succeeding(
      staff.put(`${issues}/${id}`, {
        subject: "Aimed news",
        content: (await staff.get(`${issues}/${id}`)).json.content,
        version: 1,
      }),
    );
    for (const path of [`segments/${segmentId}`, `newsletter/topics/${topicId}`])
      expect((await staff.delete(`/api/admin/${path}`)).status).toBe(409);
    expect(
      (await staff.get(`/api/admin/newsletter/audience?segmentId=${segmentId}&topicId=${topicId}`)).json
        .subscribers,
    ).toBe(2);
    const { campaign } = await succeeding(staff.post(`${issues}/${id}/send`));
    expect(await sentTo(id)).toEqual([reader, bouncer]);

    const [{ html, text }] = await mailTo(reader);
    expect(text).toContain(`/siem?utm_source=newsletter&utm_medium=email&utm_campaign=${campaign}#faq`);
    expect([html.match(/utm_campaign/g).length, html.match(/<img/g).length]).toEqual([1, 1]);
    expect(await tokensTo(reader, "/newsletter/preferences")).toEqual([tokens[reader]]);
    const [copy] = await rows(
      "select provider_id from outbox where subject_key = ? and recipient = ?",
      `issue:${id}`,
      bouncer,
    );
    await succeeding(
      visitor({ settings: hookSettings }).post(
        "/api/hooks/resend",
        ...signedEvent("email.bounced", { email_id: copy.provider_id, to: [bouncer] }),
      ),
    );
    await visit({ utmCampaign: campaign });
    await succeeding(visitor().post("/api/enquiries", enquiry({ origin: { utmCampaign: campaign } })));
    for (const _ of [1, 2])
      await succeeding(visitor().post(`/api/newsletter/unsubscribe?token=${tokens[reader]}`));
    expect((await staff.get(`${issues}/${id}/report`)).json).toMatchObject({
      delivered: 1,
      bounced: 1,
      unsubscribed: 1,
      brought: { visits: 1, leads: 1 },
    });
    await succeeding(
      visitor().put("/api/newsletter/preferences", { token: tokens[reader], topics: { [topicId]: true } }),
    );
    expect((await contactOf(reader)).subscribed_at).toBeNull();
  });

  test("that is scheduled goes once at its time, or says why it could not", async () => {
    const email = newEmail();
    await preferencesToken(email);
    const [due, cancelled, empty] = [
      await write(),
      await write(),
      await write({ segmentId: await segmentOf([{ field: "tag", value: "no one" }]) }),
    ];
    const schedule = (id, minutes) =>
      staff.put(`${issues}/${id}/schedule`, { at: new Date(Date.now() + minutes * 60_000).toISOString() });
    expect((await schedule(due, -1)).status).toBe(400);
    for (const id of [due, cancelled, empty]) await succeeding(schedule(id, 10));
    await succeeding(staff.delete(`${issues}/${cancelled}/schedule`));
    await cron(lostMessages);
    expect(await sentTo(due)).toEqual([]);
    travel(11);
    await Promise.all([cron(lostMessages), cron(lostMessages)]);
    expect([(await sentTo(due)).filter((to) => to === email), await sentTo(cancelled)]).toEqual([
      [email],
      [],
    ]);
    expect((await staff.get(`${issues}/${empty}`)).json).toMatchObject({
      state: "draft",
      dueProblem: expect.stringContaining("No confirmed subscriber"),
    });
    expect(await count("outbox where kind = 'newsletter.not_sent'")).toBe(1);
  });
});
