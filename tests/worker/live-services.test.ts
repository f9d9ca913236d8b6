import { env } from "cloudflare:workers";
import ICAL from "ical.js";
import PostalMime from "postal-mime";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { brand } from "#content/brand.ts";
import { readCalendar } from "../support/calendar.ts";
import {
  consultation,
  count,
  deliverAll,
  enquiry,
  lostMessages,
  rows,
  seed,
  standIn,
  visitor,
} from "../support/site.ts";
import { turnstileKeys } from "../support/stand-ins/turnstile.ts";

beforeAll(() => seed(), 60_000);

describe("the site's one address", () => {
  const ASSETS = {
    fetch: async ({ url }) =>
      url.endsWith("/app.js") ? new Response("A built file") : new Response(null, { status: 404 }),
  };
  const at = (origin, SITE_URL = "https://www.firm.test") =>
    visitor({ origin, settings: { SITE_URL, ASSETS } });

  test.each([
    ["http://www.firm.test", "https://www.firm.test"],
    ["http://firm.test", "https://www.firm.test"],
    ["https://firm.test", "https://www.firm.test"],
    ["https://www.firm.test", "https://firm.test"],
  ])("%s leads to %s, from built files too, with the path and query", async (origin, site) => {
    for (const path of ["/app.js", "/blog?page=2", "//elsewhere.test/"]) {
      const { status, headers } = await at(origin, site).get(path);
      expect([status, headers.get("Location")]).toEqual([301, site + path]);
      expect(headers.get("Strict-Transport-Security")).toBe("max-age=63072000; includeSubDomains");
      expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    }
  });

  test("a form sent over plain HTTP is sent on as it is, the API refuses, and neither is acted on", async () => {
    const sent = enquiry();
    expect((await at("http://www.firm.test").post("/enquiry/send", sent)).status).toBe(308);
    expect((await at("http://www.firm.test").post("/api/enquiries", sent)).status).toBe(403);
    expect(await count("leads where email = ?", sent.email)).toBe(0);
  });

  test.each([
    ["https://www.firm.test", undefined, {}],
    ["https://old-name.test", undefined, {}],
    ["http://localhost:8787", undefined, {}],
    ["http://www.firm.test", undefined, { "X-Forwarded-Proto": "https" }],
    ["http://firm.test", "http://firm.test", {}],
  ])("%s is served, when the site is %s, given %j", async (origin, site, headers) => {
    expect((await at(origin, site).get("/app.js", headers)).text).toBe("A built file");
    expect((await at(origin, site).get("/robots.txt", headers)).text).toContain("Sitemap");
  });

  test("a missing secret stops the API, and leaves the public pages up", async () => {
    const reader = visitor({ settings: { DATA_SECRET: "" } });
    for (const path of ["/", "/emergency", "/blog"]) expect((await reader.get(path)).status, path).toBe(200);
    expect((await reader.get("/api/site")).json.error.message).toContain("DATA_SECRET");
  });
});

test.each([
  ["D1_ERROR: Network connection lost.", 503, "1"],
  ["D1_ERROR: D1 DB reset because its code was updated.", 503, "1"],
  ["D1_ERROR: D1 DB is overloaded. Too many requests queued.", 503, "10"],
  ["D1_ERROR: syntax error", 500, null],
])("%s is answered with %i", async (message, expected, wait) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const fail = () => Promise.reject(new Error(message));
  const statement = { bind: () => statement, all: fail, raw: fail, run: fail, first: fail };
  const DB = { prepare: () => statement, batch: fail, withSession: () => DB };
  const { status, headers } = await visitor({ settings: { DB } }).post("/api/enquiries", enquiry());
  expect([status, headers.get("Retry-After")]).toEqual([expected, wait]);
});

test("Turnstile's secret does not follow a redirect, and the lead is kept", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const [verifier, elsewhere] = [standIn("turnstile"), standIn("turnstile")];
  await verifier.set("fault", { movedTo: `${elsewhere.url}/turnstile/v0/siteverify` });
  const person = visitor({ settings: { ...lostMessages, ...turnstileKeys, TURNSTILE_URL: verifier.url } });
  const { status } = await person.post("/api/enquiries", enquiry(), { "Turnstile-Token": "site-key:1" });
  expect([status, await elsewhere.state()]).toEqual([201, { spent: [] }]);
});

describe("an invitation through Cloudflare's mail", () => {
  const name = `Zoë ${"Ångström-".repeat(9)}Ek`;
  let toTeam;
  let toVisitor;

  beforeAll(async () => {
    await rows("delete from outbox");
    const sent = [];
    const send = async (message) => {
      const raw = message["EmailMessage::raw"];
      await env.EMAIL.send(message);
      sent.push({ envelope: message, raw, ...(await PostalMime.parse(raw)) });
    };
    const settings = {
      ...lostMessages,
      MAIL_PROVIDER: "cloudflare",
      NOTIFY_EMAIL: brand.email.general,
      EMAIL: { send },
    };
    const person = visitor({ settings });
    const { startsAt } = (await person.get("/api/consultations/slots")).json.items.at(-1);
    await person.post("/api/consultations", consultation({ name, email: "zoe@client.test", startsAt }));
    await deliverAll(settings);
    [toTeam, toVisitor] = [brand.email.general, "zoe@client.test"].map((to) =>
      sent.find(({ envelope }) => envelope.to === to),
    );
  }, 60_000);

  const calendarOf = (mail) =>
    new TextDecoder().decode(mail.attachments.find(({ mimeType }) => mimeType === "text/calendar").content);
  const organiserOf = (mail) =>
    new ICAL.Component(ICAL.parse(calendarOf(mail)))
      .getFirstSubcomponent("vevent")
      .getFirstPropertyValue("organizer")
      .toLowerCase();

  test("is an alternative to the text, and a file as well", () => {
    const boundary = /multipart\/alternative;\s+boundary="(.+)"/.exec(toVisitor.raw)[1];
    const alternatives = toVisitor.raw.split(`--${boundary}`).slice(1, -1);
    expect(alternatives.map((part) => /Content-Type: (.+)/.exec(part)[1])).toEqual([
      "text/plain; charset=utf-8",
      "text/html; charset=utf-8",
      "text/calendar; charset=utf-8; method=REQUEST",
    ]);
    expect(toVisitor.attachments.map(({ filename }) => filename)).toContain("invite.ics");
    expect(toVisitor.raw).not.toMatch(/[^\r]\n/);
  });

  test("keeps its subject, its reply address and the visitor's name", () => {
    expect(toTeam).toMatchObject({
      subject: expect.stringContaining(name),
      replyTo: [{ address: "zoe@client.test" }],
    });
    expect(readCalendar(calendarOf(toTeam)).events[0].summary).toContain(name);
  });

  test("never has its reader as the organiser", () => {
    expect(organiserOf(toVisitor)).toBe(`mailto:${brand.email.general}`);
    expect(organiserOf(toTeam)).toBe(`mailto:no-reply@${brand.email.general.split("@")[1]}`);
  });
});
