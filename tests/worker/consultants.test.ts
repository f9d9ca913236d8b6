import { beforeEach, describe, expect, test, vi } from "vitest";
import { invitationIn } from "../support/calendar.ts";
import { consultant, ownHours, publish, withCalendars } from "../support/consultants.ts";
import { calendarOf, google, meeting, outlook } from "../support/published-calendars.ts";
import { contactOf, succeeding, tablesHolding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  cron,
  enquiry,
  lostMessages,
  mailTo,
  password,
  rows,
  travel,
  visitor,
} from "../support/site.ts";

let owner;
beforeEach(async () => {
  // A Wednesday. London's clocks go forward on Sunday the 30th.
  vi.setSystemTime("2031-03-26T10:00:00Z");
  for (const table of ["bookings", "blocked_times", "outbox", "users where role = 'staff'"])
    await rows(`delete from ${table}`);
  owner ??= await account("owner", { settings: lostMessages });
  await owner.put("/api/admin/availability", { ...ownHours, meetingLink: "https://meet.example/firm" });
});

const anyone = () => visitor({ settings: lostMessages });
const friday = (time) => `2031-03-28T${time}:00.000Z`;
const startsOf = ({ json }) => json.items.map(({ startsAt }) => startsAt);
const slots = async (query = "") => startsOf(await anyone().get(`/api/consultations/slots${query}`));
const onFriday = async (query) =>
  (await slots(query)).filter((time) => time.startsWith("2031-03-28")).map((time) => time.slice(11, 16));
const fridays = (from, to) => ({ weekly: [{ weekday: 5, from, to }] });

async function book(startsAt, fields) {
  const sent = consultation({ startsAt, ...fields });
  const { status, json } = await anyone().post("/api/consultations", sent);
  return { email: sent.email, ...json, status };
}
const tokenOf = async ({ email }) => /token=(\S+)/.exec((await mailTo(email)).at(-1).text)[1];
const move = async (booking, startsAt) =>
  anyone().post("/api/booking/move", { token: await tokenOf(booking), startsAt });
const lastInvitation = async ({ email }) =>
  invitationIn((await mailTo(email)).find((mail) => mail.attachments?.length));
const leadOf = async ({ id }) => (await owner.get(`/api/admin/leads/${id}`)).json;
const change = ({ id }, what, body) => owner.put(`/api/admin/consultations/${id}/${what}`, body);

describe("a consultant's own hours", () => {
  test("replace the firm's, each in their own zone, until no one has any", async () => {
    const ada = await consultant("Ada", fridays("09:00", "10:00"));
    const ben = await consultant("Ben", { ...fridays("09:00", "10:00"), timeZone: "America/New_York" });
    expect(await onFriday()).toEqual(["09:00", "09:30", "13:00", "13:30"]);
    expect(await slots()).toEqual(
      expect.arrayContaining(["2031-04-04T08:00:00.000Z", "2031-04-04T13:00:00.000Z"]),
    );
    await ada.save({ ...fridays("09:00", "10:00"), daysOff: [{ from: "2031-03-27", to: "2031-03-28" }] });
    expect(await onFriday()).toEqual(["13:00", "13:30"]);
    for (const person of [ada, ben]) await person.save({ weekly: [] });
    expect(await onFriday()).toHaveLength(16);
    expect((await book(friday("09:00"))).consultant).toBeUndefined();
  });

  test("are offered for their services alone, and to a visitor who names none", async () => {
    await consultant("Ada", { ...fridays("09:00", "09:30"), services: ["siem"] });
    await consultant("Ben", { ...fridays("10:00", "10:30"), services: ["soar"] });
    expect(await onFriday()).toEqual(["09:00", "10:00"]);
    expect(await onFriday("?service=soar")).toEqual(["10:00"]);
    expect(await onFriday("?service=penetration-testing")).toEqual([]);
    expect((await book(friday("09:00"), { service: "soar" })).status).toBe(409);
    expect((await book(friday("09:00"), { service: "siem" })).consultant).toBe("Sample Ada");
  });

  test("are refused with the cause, and a stale tab does not save over a newer one", async () => {
    const [ada, ben] = [await consultant("Ada"), await consultant("Ben")];
    const faults = {
      timeZone: "Mars/Olympus",
      services: ["palmistry"],
      linkName: ben.linkName,
      dailyLimit: 0,
      calendarUrls: ["http://calendar.example/private.ics"],
    };
    for (const [field, value] of Object.entries(faults))
      expect((await ada.save({ [field]: value })).json.error.fields).toHaveProperty(field);
    expect((await ada.save({ ifVersion: 1 })).json.version).toBe(2);
    expect((await ada.save({ ifVersion: 1, weekly: [] })).status).toBe(409);
    expect((await consultant("Ada")).linkName).toBe("sample-ada-2");
  });
});

describe("a booking", () => {
  test("names its consultant, carries their link, and goes to them in their zone", async () => {
    const ada = await consultant("Ada", { timeZone: "Europe/Paris" });
    const booked = await book(friday("09:00"));
    expect(await lastInvitation(booked)).toMatchObject({
      summary: expect.stringContaining("Sample Ada"),
      location: "https://meet.example/Ada",
    });
    expect(await lastInvitation(ada)).toMatchObject({
      method: "REQUEST",
      start: friday("09:00"),
      attendees: [`mailto:${ada.email}`],
    });
    expect((await mailTo(ada.email))[0].text).toContain("10:00 (Europe/Paris)");
    expect((await contactOf(booked.email)).assignee_id).toBe(ada.id);
  });

  test("goes to the visitor's assignee if they are free, and else to the least booked", async () => {
    const [ada, ben] = [await consultant("Ada"), await consultant("Ben")];
    const known = enquiry();
    await anyone().post("/api/enquiries", known);
    await rows("update contacts set assignee_id = ? where email = ?", ada.id, known.email);
    await book(friday("09:00"), { consultant: ada.linkName });
    expect((await book(friday("10:00"), { email: known.email })).consultant).toBe(ada.name);
    expect((await book(friday("11:00"))).consultant).toBe(ben.name);
    expect((await book(friday("09:00"), { email: known.email })).consultant).toBe(ben.name);
  });

  test("is made exactly twice by twenty simultaneous requests, with two consultants free", async () => {
    await consultant("Ada");
    await consultant("Ben");
    const answers = await Promise.all(Array.from({ length: 20 }, () => book(friday("09:00"))));
    const won = answers.filter(({ status }) => status === 201);
    expect(won.map(({ consultant }) => consultant).sort()).toEqual(["Sample Ada", "Sample Ben"]);
    expect(answers.filter(({ status }) => status === 409)).toHaveLength(18);
    expect(await count("bookings")).toBe(2);
    expect(await count("outbox where kind = 'booking.booked'")).toBe(2);
  });

  test("keeps to a daily limit and a gap, however many ask at once", async () => {
    const ada = await consultant("Ada", { dailyLimit: 2 });
    const answers = await Promise.all((await onFriday()).map((time) => book(friday(time))));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(2);
    expect(answers.find(({ status }) => status === 409).error.message).toMatch(/no longer free/);
    expect(await onFriday()).toEqual([]);
    await ada.save({ bufferMinutes: 10 });
    const neighbours = await Promise.all(["14:00", "14:30"].map((time) => book(`2031-03-27T${time}:00Z`)));
    expect(neighbours.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test("that is sent again after a lost answer is not given to a second consultant", async () => {
    await consultant("Ada");
    await consultant("Ben");
    const sent = consultation({ startsAt: friday("09:00") });
    const send = () => anyone().post("/api/consultations", sent, { "Idempotency-Key": sent.email });
    expect((await send()).json).toEqual((await send()).json);
    expect(await count("bookings")).toBe(1);
  });

  test("with no consultant blocks everyone, as a blocked time does", async () => {
    await book(friday("09:00"));
    await consultant("Ada", fridays("09:00", "11:00"));
    await consultant("Ben", fridays("09:00", "11:00"));
    await owner.post("/api/admin/blocked-times", { startsAt: friday("10:00"), endsAt: friday("10:30") });
    expect(await onFriday()).toEqual(["09:30", "10:30"]);
    const other = await book(friday("09:30"));
    expect((await change(other, "time", { startsAt: friday("09:00") })).status).toBe(409);
  });

  test("that is moved keeps its consultant if they are free, and else passes to another", async () => {
    const [ada, ben] = [
      await consultant("Ada", { ...fridays("09:00", "10:00"), dailyLimit: 1 }),
      await consultant("Ben"),
    ];
    const booked = await book(friday("09:00"));
    expect((await move(booked, friday("09:30"))).json.consultant).toBe(ada.name);
    expect((await move(booked, friday("14:00"))).json).toMatchObject({
      consultant: ben.name,
      howToMeet: "Join at https://meet.example/Ben",
    });
    expect(await lastInvitation(ada)).toMatchObject({ method: "CANCEL", sequence: 2 });
    expect(await lastInvitation(ben)).toMatchObject({
      method: "REQUEST",
      sequence: 2,
      start: friday("14:00"),
    });
  });
});

describe("a personal link", () => {
  test("offers one consultant's times, and its booking moves only among those", async () => {
    const ada = await consultant("Ada", { ...fridays("09:00", "10:00"), dailyLimit: 1, services: ["siem"] });
    await consultant("Ben");
    expect(await onFriday(`?with=${ada.linkName}&service=soar`)).toEqual(["09:00", "09:30"]);
    const booked = await book(friday("09:00"), { consultant: ada.linkName });
    const offered = startsOf(await anyone().get(`/api/booking/slots?token=${await tokenOf(booked)}`));
    expect(offered).toEqual([friday("09:30"), "2031-04-04T08:00:00.000Z", "2031-04-04T08:30:00.000Z"]);
    expect((await move(booked, friday("14:00"))).status).toBe(409);
  });

  test("takes a request with no time to that consultant, and books no one else once they have no hours", async () => {
    const ada = await consultant("Ada");
    await consultant("Ben");
    const asked = await book(undefined, { consultant: ada.linkName });
    expect((await contactOf(asked.email)).assignee_id).toBe(ada.id);
    await ada.save({ weekly: [] });
    expect((await anyone().get(`/api/consultations/slots?with=${ada.linkName}`)).json).toEqual({
      items: [],
      total: 0,
      next: null,
    });
    expect((await book(friday("09:00"), { consultant: ada.linkName })).status).toBe(409);
  });
});

describe("an outside calendar", () => {
  const calendarsOf = async (person) => (await person.get("/api/admin/me/availability")).json.calendars;
  const refresh = () => {
    travel(5);
    return cron(withCalendars);
  };

  test("blocks its owner's times, and leaves neither its address nor a title anywhere", async () => {
    const feeds = [await publish(google), await publish(outlook)];
    const ada = await consultant("Ada", { calendarUrls: feeds.map(({ address }) => address) });
    const offered = await slots();
    for (const time of ["03-28T09:30", "03-31T08:30", "03-28T13:00", "04-01T15:30", "04-04T12:00"])
      expect(offered).not.toContain(`2031-${time}:00.000Z`);
    expect(offered).toEqual(expect.arrayContaining(["2031-03-31T09:30:00.000Z", "2031-04-01T10:00:00.000Z"]));
    expect((await book(friday("09:30"))).status).toBe(409);

    const read = await ada.get("/api/admin/me/availability");
    await succeeding(ada.put("/api/admin/me/availability", read.json));
    expect(await slots()).toEqual(offered);
    const exported = await ada.get("/api/account/export");
    expect(exported.json.outside_calendars.records.flatMap(({ busy }) => busy)).toContainEqual({
      from: "2031-03-28T09:30Z",
      until: "2031-03-28T10:00Z",
    });
    expect(exported.json.consultants.records[0].linkName).toBe(ada.linkName);
    expect(read.text + exported.text).not.toContain("private.ics");
    expect([...(await tablesHolding("private.ics")), ...(await tablesHolding("sample secret"))]).toEqual([]);
  });

  test("is refreshed by the cron, keeps its last times while it fails, and its owner is told once", async () => {
    const feed = await publish(calendarOf(meeting(friday("09:00"))));
    const ada = await consultant("Ada", { ...fridays("09:00", "10:00"), calendarUrls: [feed.address] });
    await feed.set("feed", { text: calendarOf(meeting(friday("09:30"))) });
    await cron(withCalendars);
    expect(await feed.state()).toEqual({ reads: 1 });
    await refresh();
    expect(await onFriday()).toEqual(["09:00"]);

    await feed.set("feed", { status: 404 });
    await refresh();
    await refresh();
    expect(await onFriday()).toEqual(["09:00"]);
    const told = (await mailTo(ada.email)).filter(({ subject }) => /could not be read/.test(subject));
    expect(told.map(({ text }) => text)).toEqual([expect.stringContaining("answered 404")]);
    expect(told[0].text).not.toContain("private.ics");

    const [{ id, problem }] = await calendarsOf(ada);
    expect(problem).toBe("Its server answered 404.");
    await feed.set("feed", { text: calendarOf(meeting(friday("09:00"), 60)) });
    expect((await ada.local.post(`/api/admin/me/calendars/${id}/read`)).json.problem).toBeNull();
    await owner.delete(`/api/admin/me/calendars/${id}`);
    expect(await onFriday()).toEqual([]);
    await ada.delete(`/api/admin/me/calendars/${id}`);
    expect(await onFriday()).toEqual(["09:00", "09:30"]);
  });

  test("is one calendar however often it is given, and stays through a save that does not name it", async () => {
    const [ada, { address }] = [await consultant("Ada"), await publish()];
    for (const _ of [1, 2]) await succeeding(ada.local.post("/api/admin/me/calendars", { url: address }));
    await ada.save({ calendarUrls: [address, address] });
    const { calendarUrls } = (await ada.save({})).json;
    expect(calendarUrls).toHaveLength(1);
    expect((await ada.save({ calendarUrls: [] })).json.calendars).toEqual([]);
    expect((await ada.save({ calendarUrls })).json.error.message).toMatch(/has been removed/);
  });

  test.each([
    [
      "declares too great a length",
      { endless: true, headers: { "Content-Length": 2 ** 30 } },
      /limit of 20 MB/,
    ],
    ["never ends", { endless: true }, /limit of 20 MB/],
    ["is a web page", { text: "<html>" }, /not a calendar file/],
    ["redirects to what is no web address", { status: 302, location: "data:text/calendar," }, /It redirects/],
  ])("that %s is refused", async (_, answer, cause) => {
    const [ada, feed] = [await consultant("Ada"), await publish()];
    await feed.set("feed", answer);
    expect(
      (await ada.local.post("/api/admin/me/calendars", { url: feed.address })).json.error.fields.url,
    ).toMatch(cause);
    expect(await calendarsOf(ada)).toEqual([]);
  });

  test("on loopback is refused by a deployed site, unread", async () => {
    const [ada, feed] = [await consultant("Ada"), await publish()];
    expect((await ada.post("/api/admin/me/calendars", { url: feed.address })).status).toBe(400);
    expect(await feed.state()).toEqual({ reads: 0 });
  });
});

describe("staff", () => {
  test("reassign a booking, but not to someone who has another then", async () => {
    const [ada, ben, cy] = [
      await consultant("Ada"),
      await consultant("Ben"),
      await consultant("Cy", fridays("14:00", "15:00")),
    ];
    const [booked] = [await book(friday("09:00")), await book(friday("09:00"))];
    const { json } = await owner.get(
      `/api/admin/consultants?startsAt=${friday("09:00")}&except=${booked.id}`,
    );
    expect(json.items.slice(0, 3).map(({ state }) => state)).toEqual(["free", "booked", "outside-hours"]);
    expect((await change(booked, "consultant", { consultantId: ben.id })).json.error.message).toMatch(
      /Sample Ben has another/,
    );
    expect((await change(booked, "consultant", { consultantId: (await account()).id })).status).toBe(400);
    expect((await change(booked, "consultant", { consultantId: cy.id })).json).toMatchObject({
      changed: true,
      invited: true,
    });
    expect((await change(booked, "consultant", { consultantId: cy.id })).json.changed).toBe(false);
    expect(await lastInvitation(booked)).toMatchObject({ sequence: 1, location: "https://meet.example/Cy" });
    expect([(await lastInvitation(ada)).method, (await lastInvitation(cy)).method]).toEqual([
      "CANCEL",
      "REQUEST",
    ]);
  });

  test("may name a consultant on a site with only the firm's hours, and a visitor's move keeps them", async () => {
    const booked = await book(friday("09:00"));
    await succeeding(change(booked, "consultant", { consultantId: owner.id }));
    expect(await onFriday()).not.toContain("09:00");
    expect((await move(booked, friday("11:00"))).json.consultant).toBe("Sample owner");
  });

  test("give a request a time with whoever is free, and see it in the team's week", async () => {
    const feed = await publish(calendarOf(meeting(friday("09:00"), 60)));
    const [ada, ben] = [await consultant("Ada", { calendarUrls: [feed.address] }), await consultant("Ben")];
    const asked = await book();
    expect((await change(asked, "time", { startsAt: friday("09:00") })).json.consultant).toBe(ben.name);
    const { json } = await owner.get("/api/admin/week?startsAt=2031-03-24T00:00:00Z");
    expect(json.bookings).toMatchObject([{ id: asked.id, consultantId: ben.id, name: "Sample Visitor" }]);
    expect((await change(await book(), "time", { startsAt: friday("09:00") })).json.consultant).toBe(
      ada.name,
    );
    const third = await change(await book(), "time", { startsAt: friday("09:00") });
    expect(third.json.error.message).toMatch(/Everyone who offers this service is booked/);
    expect(json.consultants).toMatchObject([
      { id: ada.id, busy: [{ startsAt: friday("09:00"), endsAt: friday("10:00") }] },
      { id: ben.id, busy: [] },
    ]);
  });

  test("are told that a visitor whose address bounces gets no new invitation", async () => {
    const booked = await book(friday("09:00"));
    await rows(
      "insert into bounces values ('b', 0, 'digest', ?, 'hard', 'No such user', true, false)",
      booked.email,
    );
    expect((await change(booked, "consultant", { consultantId: owner.id })).json).toMatchObject({
      changed: true,
      invited: false,
    });
  });

  test("mark a no-show once its time has come, and can undo that", async () => {
    const booked = await book("2031-03-26T10:30:00Z");
    expect((await change(booked, "no-show", { noShow: true })).status).toBe(409);
    travel(40);
    for (const told of [true, false])
      expect((await change(booked, "no-show", { noShow: true, tell: true })).json.told).toBe(told);
    expect((await mailTo(booked.email))[0].subject).toMatch(/missed you/);
    const lead = await leadOf(booked);
    expect(lead).toMatchObject({ noShow: true, status: "cancelled" });
    const timeline = await owner.get(`/api/admin/contacts/${lead.contactId}/timeline`);
    expect(timeline.json.items.find(({ id }) => id === booked.id).status).toBe("no-show");
    await change(booked, "no-show", { noShow: false });
    expect(await leadOf(booked)).toMatchObject({ noShow: false, status: "pending" });
  });
});

describe("a colleague who leaves", () => {
  let ada;
  let ben;
  let clashing;
  let clear;
  beforeEach(async () => {
    [ada, ben] = [
      await consultant("Ada", { calendarUrls: [(await publish()).address] }),
      await consultant("Ben"),
    ];
    clashing = await book(friday("09:00"), { consultant: ada.linkName });
    clear = await book(friday("10:00"), { consultant: ada.linkName });
    await book(friday("09:00"));
  });
  const consultantsNow = async () => [(await leadOf(clashing)).consultant, (await leadOf(clear)).consultant];
  const expectNothingLeft = async () =>
    expect([await count("consultants where user_id = ?", ada.id), await count("outside_calendars")]).toEqual([
      0, 0,
    ]);

  test("is not removed until an owner says what becomes of their bookings", async () => {
    const path = `/api/admin/people/${ada.id}`;
    expect((await owner.delete(path)).json.error.fields.bookings).toMatch(/consultations to come \(2\)/);
    expect((await owner.patch(path, { role: "member" })).status).toBe(409);
    const { json } = await owner.delete(`${path}?bookings=share`);
    expect(json.outcome).toBe("Their bookings: 1 given to a colleague, 1 left with no consultant.");
    expect(await consultantsNow()).toEqual([null, ben.name]);
    expect((await lastInvitation(clear)).location).toBe("https://meet.example/Ben");
    expect((await lastInvitation(clashing)).location).toBe("https://meet.example/firm");
    await expectNothingLeft();
    expect((await move(clashing, friday("11:00"))).json.consultant).toBe(ben.name);
  });

  test("by becoming a member can have them given to one colleague", async () => {
    await succeeding(owner.patch(`/api/admin/people/${ada.id}`, { role: "member", bookings: owner.id }));
    expect(await consultantsNow()).toEqual(["Sample owner", "Sample owner"]);
    await expectNothingLeft();
  });

  test("can have them cancelled, and the visitors are told", async () => {
    await succeeding(owner.delete(`/api/admin/people/${ada.id}?bookings=cancel`));
    expect((await leadOf(clear)).status).toBe("cancelled");
    expect((await lastInvitation(clear)).method).toBe("CANCEL");
  });

  test("by deleting their own account has them shared out", async () => {
    await succeeding(ada.delete("/api/account", { password }));
    expect(await consultantsNow()).toEqual([null, ben.name]);
    await expectNothingLeft();
    expect(await count("outbox where recipient = ?", ada.email)).toBe(0);
  });
});

test("a visitor's erasure takes their booking out of its consultant's calendar", async () => {
  const ada = await consultant("Ada");
  const { email } = await book(friday("10:00"));
  await succeeding(owner.post("/api/admin/privacy/erasure", { email, password }));
  expect(await lastInvitation(ada)).toMatchObject({
    method: "CANCEL",
    start: friday("10:00"),
    summary: "Consultation",
  });
  expect(await tablesHolding(email)).toEqual([]);
});
