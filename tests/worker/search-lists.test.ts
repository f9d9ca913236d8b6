import { beforeAll, expect, test } from "vitest";
import { invoice, succeeding } from "../support/records.ts";
import { account, consultation, lostMessages, newEmail, rows, seed, visitor } from "../support/site.ts";

const names = "Søren Łukasz Weiß Yılmaz O’Dea Über Álvaro Núñez Йорк 민준";
const searches = [
  ...["soren", "lukasz", "weiss", "yilmaz", "O'Dea", "odea", "über", "UBER", "nunez alvaro"],
  ...["SØREN o’dea", "йорк", "민준", names],
];

let owner;
let webinarId;
const send = (path, body) => succeeding(visitor({ settings: lostMessages }).post(path, body));
const total = async (list, q) =>
  (await succeeding(owner.get(`/api/admin/${list}?q=${encodeURIComponent(q)}`))).total;

beforeAll(async () => {
  await seed();
  owner = await account("owner");
  const who = { name: names, email: newEmail() };
  const message = "Our file server is locked.";
  webinarId = (await owner.get("/api/webinars")).json.items.find(({ kind }) => kind === "live").id;
  await send("/api/consultations", consultation({ ...who, phone: "+44 20 7946 0199" }));
  await send("/api/consultations", consultation({ phone: "(020) 7946-0188" }));
  await send("/api/enquiries", { ...consultation({ message: `About ${names}` }), consent: true });
  await send("/api/emergencies", { ...who, phone: "+44 (0)20 7946 0199", message });
  await send(`/api/webinars/${webinarId}/registrations`, { ...who, company: "Sample", jobTitle: "Sample" });
  await send("/api/topic-suggestions", { ...who, topic: "Backups", description: message });
  await succeeding(owner.post("/api/admin/invoices", invoice({ email: who.email, description: names })));
  await succeeding(owner.post("/api/admin/newsletter/issues", { subject: names, content: "Sample" }));
  const colleague = await account("staff");
  await rows("update users set full_name = ? where id = ?", names, colleague.id);
  await succeeding(colleague.post("/api/auth/logout"));
});

test.each([
  ...["contacts", "consultations", "enquiries", "emergencies", "topic-suggestions", "invoices"],
  ...["webinars/:id/registrations", "newsletter/issues", "people", "audit"],
])("%s are found whatever the accents, apostrophes, case and order of the words", async (path) => {
  const list = path.replace(":id", webinarId);
  const missed = [];
  for (const q of searches) if ((await total(list, q)) === 0) missed.push(q);
  expect(missed).toEqual([]);
  expect(await total(list, "soren nobody")).toBe(0);
});

test("a key is found with the letters that have no accent to strip still in it", async () => {
  await rows(
    "insert into contacts (id, created_at, email, search_key) values ('kept', 1, 'kept@example.com', ?)",
    "kept@example.com\nþorbjørn d’æth",
  );
  expect(await total("contacts", "d'aeth thorbjorn")).toBe(1);
});

test.each([
  "02079460199",
  "020 7946 0199",
  "+442079460199",
  "0044 20 7946 0199",
  "7946-0199",
  "soren 02079460199",
])("%s finds the number, however it was written", async (q) => {
  const totals = [];
  for (const list of ["contacts", "consultations", "emergencies"]) totals.push(await total(list, q));
  expect(totals).toEqual([1, 1, 1]);
});

test("a number with its country code finds one that was given without, and no other", async () => {
  expect(await total("consultations", "+44 20 7946 0188")).toBe(1);
  expect(await total("consultations", "+44 20 7946 0177")).toBe(0);
});

test("an address is found by its domain as people write it", async () => {
  await send("/api/consultations", consultation({ email: "Jorg@Lärche.example" }));
  const { items } = (await owner.get(`/api/admin/contacts?q=${encodeURIComponent("jorg@lärche.example")}`))
    .json;
  expect(items).toMatchObject([{ email: "jorg@xn--lrche-gra.example" }]);
});

test.each([
  "й.é ".repeat(8),
  "020 7946 0199 a ".repeat(2),
  "12345x 12345 ".repeat(4),
  "a ".repeat(100),
  "\0 ' \\",
])("the search %j stays within what a statement can hold", async (q) => {
  for (const list of ["contacts", "audit"]) expect(await total(list, `${q}`.trim())).toBeTypeOf("number");
});
