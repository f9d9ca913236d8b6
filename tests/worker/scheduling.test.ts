import { beforeEach, describe, expect, test, vi } from "vitest";
import { invitationIn, readCalendar } from "../support/calendar.ts";
import {
  account,
  consultation,
  count,
  deliverAll,
  lostMessages,
  mailAbout,
  mailTo,
  newEmail,
  resend,
  rows,
  seed,
  stillAtWork,
  travel,
  visitor,
} from "../support/site.ts";

const hours = {
  weekly: [1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" })),
  slotMinutes: 30,
  noticeHours: 24,
  daysAhead: 14,
  meetingLink: "https://meet.example/room",
};

let staff;
beforeEach(async () => {
  // A Wednesday. London's clocks go forward on Sunday the 30th.
  vi.setSystemTime("2031-03-26T10:00:00Z");
  staff = await account("staff", { settings: lostMessages });
  for (const table of ["bookings", "blocked_times", "outbox"]) await rows(`delete from ${table}`);
  await staff.put("/api/admin/availability", hours);
});

const anyone = (options) => visitor({ settings: lostMessages, ...options });
const slots = async () =>
  (await anyone().get("/api/consultations/slots")).json.items.map(({ startsAt }) => startsAt);
const friday = (time) => `2031-03-28T${time}:00.000Z`;

async function book(startsAt, fields) {
  const sent = consultation({ startsAt, ...fields });
  const { status, json } = await anyone().post("/api/consultations", sent);
  return { ...sent, ...json, status };
}
const tokenOf = async (email) => /token=(\S+)/.exec((await mailTo(email)).at(-1).text)[1];

describe("slots", () => {
  test("respect notice, weekends and the days ahead, and stay at 09:00 when the clocks change", async () => {
    const offered = await slots();
    const firstOn = (day) => offered.find((time) => time.startsWith(day));
    expect([offered[0], offered.at(-1)]).toEqual(["2031-03-27T10:00:00.000Z", "2031-04-09T15:30:00.000Z"]);
    expect(["03-28", "03-29", "03-31"].map((day) => firstOn(`2031-${day}`))).toEqual([
      friday("09:00"),
      undefined,
      "2031-03-31T08:00:00.000Z",
    ]);
  });

  test("leave out any that a blocked time touches, until it is lifted", async () => {
    await book(friday("09:30"));
    const { json } = await staff.post("/api/admin/blocked-times", {
      startsAt: friday("09:15"),
      endsAt: friday("10:05"),
    });
    expect(json.bookingsWithin).toBe(1);
    expect((await slots()).find((time) => time.startsWith("2031-03-28"))).toBe(friday("10:30"));
    expect((await book(friday("10:00"))).status).toBe(409);
    await staff.delete(`/api/admin/blocked-times/${json.id}`);
    expect(await slots()).toContain(friday("10:00"));
  });

  test("are not offered by a deployed site until staff set hours, and its case studies start unpublished", async () => {
    await rows("delete from availability");
    await seed(true);
    expect(await slots()).toEqual([]);
    expect((await anyone().get("/api/publications?type=case-study")).json.total).toBe(0);
  });

  test.each([friday("09:10"), friday("18:00"), "2031-03-26T14:00:00Z", "2020-01-01T09:00:00Z"])(
    "do not include %s",
    async (startsAt) => {
      expect(await book(startsAt)).toMatchObject({
        status: 409,
        error: { fields: { startsAt: expect.any(String) } },
      });
    },
  );

  test("cannot come from hours that end before they start", async () => {
    const { json } = await staff.put("/api/admin/availability", {
      ...hours,
      weekly: [{ weekday: 1, from: "17:00", to: "09:00" }],
    });
    expect(json.error.fields).toEqual({ "weekly.0.to": "The end must be after the start" });
  });
});

test("of twenty visitors who take one slot at once, one has it, and the rest leave nothing behind", async () => {
  const before = await count("leads");
  const answers = await Promise.all(Array.from({ length: 20 }, () => book(friday("11:00"))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
  expect([(await count("leads")) - before, await count("outbox")]).toEqual([1, 3]);
  expect(await slots()).not.toContain(friday("11:00"));
});

test("a booking sent again under its key is the same booking, not a clash with itself", async () => {
  const sent = consultation({ startsAt: friday("11:00") });
  const send = async () =>
    (await anyone().post("/api/consultations", sent, { "Idempotency-Key": "booking" })).json;
  expect([await send(), await send()]).toMatchObject(
    Array(2).fill({ id: (await rows("select id from bookings"))[0].id, startsAt: friday("11:00") }),
  );
});

test("the database refuses any overlap, but not bookings that touch", async () => {
  await book(friday("11:00"));
  const { id } = await book(undefined);
  const setTime = async (time, minutes) =>
    (await staff.put(`/api/admin/consultations/${id}/time`, { startsAt: friday(time), minutes })).status;
  expect([await setTime("10:45", 30), await setTime("11:10", 10), await setTime("10:00", 180)]).toEqual([
    409, 409, 409,
  ]);
  expect(await count("audit_log where subject_id = ?", id)).toBe(0);
  expect([await setTime("10:30", 30), await setTime("10:40", 30), await setTime("11:30", 30)]).toEqual([
    200, 409, 200,
  ]);
  await expect(rows("update bookings set starts_at = starts_at - 1 where id = ?", id)).rejects.toThrow(
    "bookings_overlap",
  );
});

test("one address, or one network, cannot take the whole calendar", async () => {
  const offered = await slots();
  const statuses = async (length, send) =>
    (await Promise.all(offered.splice(0, length).map(send))).map(({ status }) => status).sort();
  const email = newEmail();
  expect(await statuses(5, (startsAt) => book(startsAt, { email }))).toEqual([201, 201, 201, 409, 409]);
  const office = anyone();
  expect(
    (await statuses(8, (startsAt) => office.post("/api/consultations", consultation({ startsAt })))).filter(
      (status) => status === 201,
    ),
  ).toHaveLength(6);
});

test("a request held as spam takes no slot, and is not told that it has one", async () => {
  const { json } = await anyone().post(
    "/api/consultations",
    consultation({ startsAt: friday("11:00"), website: "x" }),
  );
  expect(json).toEqual({ id: expect.any(String) });
  expect(await slots()).toContain(friday("11:00"));
});

test("booking, moving and cancelling keep one UID, a rising SEQUENCE and the right METHOD, for both sides", async () => {
  const name = 'Zoë; "李明",\r\nEND:VEVENT\nATTENDEE:mailto:evil@example.org \\';
  const { email, id } = await book(friday("11:00"), { name, timeZone: "Pacific/Auckland" });
  const token = await tokenOf(email);
  expect((await mailTo(email))[0].text).toContain("March 29th, 2031 at 00:00 (Pacific/Auckland)");

  // A mail scanner follows the link first.
  for (const path of ["/booking", "/api/booking"])
    expect((await anyone().get(`${path}?token=${token}`)).status).toBe(200);
  expect((await anyone().post("/api/booking/move", { token, startsAt: friday("14:00") })).json.startsAt).toBe(
    friday("14:00"),
  );
  expect(await slots()).toContain(friday("11:00"));
  await deliverAll();
  await staff.patch(`/api/admin/consultations/${id}`, { status: "cancelled" });
  expect(await slots()).toContain(friday("14:00"));

  const mail = (await mailAbout(email)).reverse();
  for (const to of [email, "team@example.com"]) {
    const invitations = mail.filter((message) => message.to === to).map(invitationIn);
    expect(invitations.map(({ sequence, method, start }) => [sequence, method, start])).toEqual([
      [0, "REQUEST", friday("11:00")],
      [1, "REQUEST", friday("14:00")],
      [2, "CANCEL", friday("14:00")],
    ]);
    for (const invitation of invitations) {
      expect(invitation).toMatchObject({
        uid: `consultation-${id}`,
        location: hours.meetingLink,
        attendees: [`mailto:${to}`],
      });
      expect(invitation.contentType).toContain(`method=${invitation.method}`);
      expect(invitation.summary.includes('Zoë; "李明",')).toBe(to !== email);
    }
  }
  expect((await anyone().post("/api/booking/move", { token, startsAt: friday("15:00") })).status).toBe(409);
});

test("the reminder comes a day before the latest time, once, and never after a cancellation", async () => {
  const [kept, cancelled] = [await book(friday("11:00")), await book(friday("12:00"))];
  await anyone().post("/api/booking/move", { token: await tokenOf(kept.email), startsAt: friday("16:00") });
  await anyone().post("/api/booking/cancel", { token: await tokenOf(cancelled.email) });
  const reminders = async ({ email }) =>
    (await mailTo(email)).filter(({ subject }) => subject.startsWith("Reminder")).length;
  vi.setSystemTime("2031-03-27T15:59:00Z");
  await stillAtWork();
  expect(await reminders(kept)).toBe(0);
  expect((await staff.get("/api/admin/deliveries")).json.total).toBe(0);
  travel(1);
  expect([await reminders(kept), await reminders(cancelled)]).toEqual([1, 0]);
});

test("a link's token is unreadable in the outbox, gone once sent, and opens no other booking", async () => {
  const [mine, theirs] = [await book(friday("11:00")), await book(friday("12:00"))];
  expect(JSON.stringify(await rows("select payload from outbox"))).not.toContain("token=");
  const token = await tokenOf(mine.email);
  expect(await count("outbox where status = 'sent' and payload like '%sealed%'")).toBe(0);
  expect(
    (await anyone().post("/api/booking/cancel", { token: token.replace(mine.id, theirs.id) })).status,
  ).toBe(400);
  vi.setSystemTime(friday("11:01"));
  expect((await anyone().post("/api/booking/cancel", { token })).status).toBe(409);
});

test("Resend and Cloudflare are both given the invitation", async () => {
  const provider = resend();
  await book(friday("11:00"));
  await deliverAll(provider.settings);
  const [attachment] = (await provider.state()).accepted[0].attachments;
  expect([attachment.content_type, readCalendar(atob(attachment.content)).method]).toEqual([
    "text/calendar; charset=utf-8; method=REQUEST",
    "REQUEST",
  ]);
  await book(friday("12:00"));
  await deliverAll({ MAIL_PROVIDER: "cloudflare" });
  expect(await count("outbox where status = 'sent'")).toBe(4);
});

test("the calendar feed lists live bookings until its address is replaced, or its owner is no longer staff", async () => {
  const [live, cancelled] = [await book(friday("11:00")), await book(friday("12:00"))];
  await staff.patch(`/api/admin/consultations/${cancelled.id}`, { status: "cancelled" });
  const newFeed = async () =>
    (await staff.post("/api/admin/calendar-feed")).json.url.replace("https://site.test", "");
  const [old, current] = [await newFeed(), await newFeed()];
  expect(readCalendar((await anyone().get(current)).text).events.map(({ uid }) => uid)).toEqual([
    `consultation-${live.id}`,
  ]);
  expect((await anyone().get(old)).status).toBe(404);
  await rows("update users set role = 'member' where id = ?", staff.id);
  expect((await anyone().get(current)).status).toBe(404);
});
