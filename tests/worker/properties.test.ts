import * as fc from "fast-check";
import { beforeAll, expect, inject, test } from "vitest";
import { succeeding } from "../support/records.ts";
import { fillSite, noId, rightRequest } from "../support/right-requests.ts";
import { account, lostMessages, rows, seed, visitor } from "../support/site.ts";

// Last, so that they do not take the records from under the others.
const routes = inject("apiRoutes").toSorted(([a], [b]) => Number(a === "DELETE") - Number(b === "DELETE"));

const everyField = Object.values(
  import.meta.glob(["/contracts/*.ts", "!**/*.test.ts", "!**/password-strength.ts"], { eager: true }),
)
  .flatMap(Object.values)
  .flatMap((exported) => Object.keys(exported?.shape ?? {}));

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    ...["", " ", "\0", "\ud800", "%", "'; --", "__proto__", "a\r\nBcc: b", "x".repeat(10_001), noId],
    ...["0000-01-01", "9999-12-31", "2031-02-30", "1970-01-01T00:00:00Z", "2999-12-31T23:59:59-23:59"],
    ...[-1, 0.5, 2 ** 53, 1e308, null, [], [null], { constructor: null }],
  ),
);

let owner;
beforeAll(async () => {
  await seed();
  owner = await account("owner");
  await fillSite(owner);
});

/** From a new network address each time, so that no rate limit answers in the route's place. */
function send(method, { person, settings, path, body }) {
  const sender = visitor({ cookies: person.cookies, settings: { ...lostMessages, ...settings } });
  if (method !== "GET") return sender.send(method, path, body);
  const pairs = Object.entries(body).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  return sender.get(`${path}?${new URLSearchParams(pairs)}`);
}

/** A route that is sent a list in every field names the ones that it reads. */
async function fieldsOf(method, right) {
  const body = Object.fromEntries([...everyField, ...Object.keys(right.body)].map((name) => [name, [1, 2]]));
  const { json } = await send(method, { ...right, body });
  return [...new Set(Object.keys(json?.error?.fields ?? {}).map((path) => path.split(".")[0]))];
}

test.each(routes)("%s %s answers generated input without a 500", async (method, route) => {
  const right = await rightRequest(owner, method, route);
  const fields = await fieldsOf(method, right);
  const statuses = [];
  async function check(path, body) {
    const { status, json, text } = await send(method, { ...right, path, body });
    statuses.push(status);
    expect(status, text).not.toBe(500);
    if (status >= 400)
      expect(json.error).toMatchObject({ code: expect.any(String), message: expect.any(String) });
    return text;
  }

  const junkId = fc.constantFrom("x", "%00", "%E0%A4%A", "%27", "李").map((id) => route.replace(noId, id));
  const paths = fc.oneof({ arbitrary: fc.constant(right.path), weight: 5 }, junkId);
  const nearlyRight = fc
    .dictionary(fc.constantFrom("unknown", ...fields), awkward, { minKeys: 1, maxKeys: 2 })
    .map((changes) => ({ ...right.body, ...changes }));
  const bodies = fc.oneof({ arbitrary: nearlyRight, weight: 8 }, fc.json(), fc.uint8Array());
  await fc.assert(
    fc.asyncProperty(
      paths,
      method === "GET" ? nearlyRight : bodies,
      async (...request) => void (await check(...request)),
    ),
    { seed: 8 + route.length, numRuns: 4 + 5 * fields.length, endOnFailure: true },
  );

  // Otherwise all of the above could have been turned away at the door.
  const last = await check(right.path, right.body);
  if (fields.some((field) => field !== "token"))
    expect(
      statuses.some((status) => status < 400 || status === 409),
      last,
    ).toBe(true);
});

test("any contacts survive an export and an import of that file", async () => {
  const local = fc.string({ unit: fc.constantFrom(..."=+-'%ab1"), minLength: 1, maxLength: 6 });
  const people = fc.uniqueArray(fc.record({ local, days: fc.nat(9000) }), {
    selector: ({ local }) => local,
    minLength: 1,
    maxLength: 30,
  });
  const stored = () =>
    rows(
      "select email, created_at / 86400000 as day from contacts where email like '%@trip.example.com' order by email",
    );
  const forget = () => rows("delete from contacts where email like '%@trip.example.com'");
  await fc.assert(
    fc.asyncProperty(people, async (list) => {
      await forget();
      for (const { local, days } of list) {
        const email = `${local}@trip.example.com`;
        const noon = (10_000 + days + 0.5) * 86_400_000;
        await rows(
          "insert into contacts (id, created_at, email, search_key) values (?, ?, ?, ?)",
          crypto.randomUUID(),
          noon,
          email,
          email,
        );
      }
      const before = await stored();
      const { bytes } = await owner.get("/api/admin/contacts.csv?q=trip.example");
      await forget();
      const report = await succeeding(
        owner.post("/api/admin/contacts/import", bytes, { "Content-Type": "text/csv" }),
      );
      expect(report).toMatchObject({ added: list.length, skipped: [] });
      expect(await stored()).toEqual(before);
    }),
    { seed: 8, numRuns: 12 },
  );
});
