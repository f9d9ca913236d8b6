// The site's half of a rotation. tests/project/backup.test.ts has the command's, and tests/releases a release's data.
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { fingerprint } from "#worker/platform/digests.ts";
import { keyId } from "#worker/platform/keys.ts";
import { enrol, logIn, tokensTo, whoIs } from "../support/accounts.ts";
import { publish } from "../support/consultants.ts";
import { retired, rotating, sealedValues } from "../support/keys.ts";
import { importing } from "../support/people.ts";
import { freeSlot, succeeding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  cron,
  enquiry,
  newEmail,
  password,
  rows,
  seed,
  travel,
  visitor,
} from "../support/site.ts";
import { addTarget, localRun } from "../support/webhooks.ts";

const [during, after] = [rotating, retired].map((keys) => ({ ...localRun, ...keys }));
const [erased, made] = [newEmail("erased"), {}];

let checks = 0;
const opens = async (token, settings) =>
  (await visitor({ settings }).get(`/api/booking?token=${token}`)).status === 200;
const rotation = async () => (await rows("select * from key_rotation"))[0];

async function fillSite() {
  await seed();
  const [owner, idle] = [await account("owner"), await account()];
  const booked = consultation({ startsAt: await freeSlot() });
  await succeeding(visitor().post("/api/consultations", booked));
  const [link] = await tokensTo(booked.email, "/booking");
  await succeeding(owner.post("/api/admin/privacy/erasure", { email: erased }));
  const calendar = (await publish()).address;
  await succeeding(owner.with(localRun).post("/api/admin/me/calendars", { url: calendar }));
  const [webhook, app] = [await addTarget(owner), await enrol(owner)];
  await succeeding(idle.with(localRun).post("/api/account/verification"));
  await succeeding(owner.post("/api/account/totp", { password, code: app.recoveryCodes[0] }));
  await cron(localRun);
  Object.assign(made, { owner, idle, link, webhook, app, calendar });
}

async function expectDataWhole(settings) {
  const owner = made.owner.with(settings);
  // The clock returns to the present after each test, and a code must be later than the last.
  travel(++checks);
  await succeeding(logIn(visitor({ settings }), made.owner.email, password, made.app.next()));
  expect((await succeeding(owner.post(`/api/admin/webhooks/${made.webhook.id}/test`))).delivered).toBe(true);
  expect(await importing(owner, erased)).toMatchObject({ added: 0, skippedTotal: 1 });
  expect(
    (await succeeding(owner.post("/api/admin/privacy/summary", { email: erased }))).erasedAt,
  ).not.toBeNull();
}

describe("in turn,", () => {
  test("every sealed value names its key", async () => {
    await fillSite();
    const values = await sealedValues();
    expect(new Set(values.map(({ table }) => table))).toEqual(
      new Set(["outbox", "outside_calendars", "second_factors", "sessions", "webhooks"]),
    );
    for (const { value } of values) expect(value).toMatch(new RegExp(`^${keyId(env.DATA_SECRET)}:`));
  });

  test("with new keys beside the old, nothing ends, even before the cron has run", async () => {
    const sent = ["/api/enquiries", enquiry(), { "Idempotency-Key": "across" }];
    const { id } = await succeeding(visitor({ settings: localRun }).post(...sent));
    await expectDataWhole(during);
    expect(await opens(made.link, during)).toBe(true);
    expect(await succeeding(visitor({ settings: during }).post(...sent))).toEqual({ id });
  });

  test("the cron seals it all again, and says what retiring would end", async () => {
    await cron(during);
    expect((await rotation()).resealed).toBe(0);
    await cron(during);
    const { resealed, ending } = await rotation();
    expect(resealed).toBe(1);
    for (const { value } of await sealedValues())
      expect(value).toMatch(new RegExp(`^${keyId(during.NEXT_DATA_SECRET)}:`));
    expect(ending).toMatch(/Sessions not used since the rotation: 1\b/);
    expect(ending).toMatch(/cancel a consultation[^.]*: 1\b/);
    expect(await count("audit_log where action = 'keys.rotated'")).toBe(1);
    expect((await made.owner.with(during).get("/api/admin/status")).json).toMatchObject({
      settingProblems: [{ name: "DOH_URL" }],
      keyRotation: { resealed: true },
    });
  });

  test("a calendar is still known when it is given again", async () => {
    await succeeding(made.owner.with(during).post("/api/admin/me/calendars", { url: made.calendar }));
    expect(await count("outside_calendars")).toBe(1);
  });

  test("retiring ends just what it said", async () => {
    await rows("update data_secret set fingerprint = ?", fingerprint(after.DATA_SECRET));
    await rows("delete from key_rotation");
    await expectDataWhole(after);
    expect([await opens(made.link, after), await whoIs(made.idle.with(after))]).toEqual([false, null]);
  });

  test("a site that still has both keys does not begin again", async () => {
    await cron(during);
    expect(await rotation()).toBeUndefined();
  });

  test("an erased address stays suppressed through a second rotation", async () => {
    const third = "a third secret, as long as all the others";
    for (const _ of [1, 2]) await cron({ ...after, NEXT_DATA_SECRET: third });
    await expectDataWhole({ ...after, DATA_SECRET: third });
  });
});
