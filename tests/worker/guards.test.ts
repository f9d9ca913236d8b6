import { describe, expect, inject, test } from "vitest";
import { count, enquiry, lostMessages, visitor } from "../support/site.ts";

const routes = inject("apiRoutes");
const writes = routes.filter(([method, path]) => method !== "GET" && path !== "/api/newsletter/unsubscribe");

describe("a write from another site", () => {
  test.each([...writes, ["POST", "/enquiry/send"], ["POST", "/newsletter/subscribe"]])(
    "is refused at %s %s",
    async (method, path) => {
      const { status, json } = await visitor().send(
        method,
        path,
        {},
        { Origin: "https://site.test.evil.example" },
      );
      expect([status, json.error.message]).toEqual([403, expect.stringContaining("another site")]);
    },
  );

  test.each([
    [{ Origin: "null" }, 403],
    [{ "Sec-Fetch-Site": "cross-site" }, 403],
    [{ Origin: "https://site.test" }, 201],
  ])("is told apart by %o", async (headers, status) => {
    expect((await visitor().post("/api/enquiries", enquiry(), headers)).status).toBe(status);
  });
});

describe("a bad body", () => {
  const huge = JSON.stringify(enquiry({ padding: "x".repeat(65_536) }));
  const bodies = [
    ["malformed JSON", '{"name":', 400],
    ["nothing", "", 400],
    ["null", "null", 400],
    ["an array", "[]", 400],
    ["wrong types", { name: 1, email: [], message: {}, password: null, consent: "yes" }, 400],
    ["a NUL", enquiry({ name: "A\0B" }), 400],
    ["half a surrogate pair", enquiry({ name: "A\ud800" }), 400],
    ["over 64 kB", huge, 413],
  ];
  const paths = [
    "/api/enquiries",
    "/api/consultations",
    "/api/auth/register",
    "/api/auth/login",
    "/api/auth/setup",
    "/api/auth/verify",
    "/api/auth/reset",
    "/api/auth/invitation",
  ];

  test.each(bodies)("of %s gets a refusal in the error shape", async (_, body, expected) => {
    const before = await count("leads");
    for (const path of paths) {
      const { status, json } = await visitor().post(path, body);
      expect([path, status]).toEqual([path, expected]);
      expect(json.error).toMatchObject({
        code: expect.any(String),
        message: expect.stringMatching(/\w+ \w+/),
      });
    }
    expect(await count("leads")).toBe(before);
  });

  test("that is too large is refused when it gives no length", async () => {
    expect(
      (await visitor().post("/api/enquiries", new Blob([huge]).stream().pipeThrough(new TransformStream())))
        .status,
    ).toBe(413);
  });

  test("of another type is told to be JSON", async () => {
    const { json } = await visitor().post("/api/enquiries", JSON.stringify(enquiry()), {
      "Content-Type": "text/plain",
    });
    expect(json.error.message).toContain("application/json");
  });
});

test("an office of 30 can each send a form, while a flood gets 429 and others are unaffected", async () => {
  const office = visitor({ settings: lostMessages });
  for (let n = 0; n < 30; n++) expect((await office.post("/api/enquiries", enquiry())).status).toBe(201);
  // Enough to pass the limit even if a new minute begins part-way.
  const flood = await Promise.all(Array.from({ length: 130 }, () => office.post("/api/enquiries", {})));
  expect(flood.find(({ status }) => status === 429).headers.get("Retry-After")).toBe("60");
  expect((await visitor().post("/api/enquiries", enquiry())).status).toBe(201);
});

test("a missing secret is a named error", async () => {
  const { status, json } = await visitor({ settings: { SESSION_SECRET: undefined } }).get("/api/health");
  expect([status, json.error.message]).toEqual([503, "The setting SESSION_SECRET is not set."]);
});

test("links never take their origin from the request's Host", async () => {
  const { text } = await visitor({ origin: "https://evil.example" }).get("/sitemap.xml");
  expect(text).toContain("<loc>https://site.test/services</loc>");
  expect(text).not.toContain("evil");
});

test("security.txt has what RFC 9116 needs, and is always months from expiry", async () => {
  const { text, headers } = await visitor().get("/.well-known/security.txt");
  expect(headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
  expect(text).toMatch(/^Contact: mailto:\S+@/m);
  const days = (Date.parse(/^Expires: (.+)$/m.exec(text)[1]) - Date.now()) / 86_400_000;
  expect(days).toSatisfy((days) => days > 120 && days < 365);
});
