// Edits to the firm, its menus and its pages, as the admin area sends them.
import { env } from "cloudflare:workers";
import { succeeding } from "./records.ts";
import { visitor } from "./site.ts";

export const ownFirm = {
  name: "Tarn & Fell",
  phone: "+49 30 23125 000",
  email: "hallo@tarn.test",
  privacyEmail: "daten@tarn.test",
  securityEmail: "cert@tarn.test",
  offices: [{ address: "Musterweg 2\nBerlin" }],
  social: [],
};

export const ownMenus = { company: [], servicesLabel: "Work", resourcesLabel: "Reading", companyLabel: "Us" };

export const changeFirm = async (person, changes) =>
  person.put("/api/admin/site/firm", { ...(await person.get("/api/admin/site/firm")).json, ...changes });

export const addPage = (person, fields = {}) =>
  succeeding(
    person.post("/api/admin/pages", {
      title: `Page ${crypto.randomUUID()}`,
      status: "published",
      blocks: [{ type: "text", markdown: "First words." }],
      ...fields,
    }),
  );

export const storedPage = (person, id) => succeeding(person.get(`/api/admin/pages/${id}`));

export const changePage = async (person, id, changes) =>
  person.put(`/api/admin/pages/${id}`, {
    ...(await storedPage(person, id)),
    status: "published",
    ...changes,
  });

export const pageStep = async (person, method, id, step) =>
  person.send(method, `/api/admin/pages/${id}/${step}`, { version: (await storedPage(person, id)).version });

export const htmlAt = async (path) => (await visitor().get(path)).text;

/** A visitor who is served by another of Cloudflare's locations, which has a cache of its own. */
export function elsewhere(settings = {}) {
  const origin = `https://${crypto.randomUUID()}.site.test`;
  return visitor({ origin, settings: { SITE_URL: origin, ...settings } });
}

function refuse() {
  throw new Error("It is down");
}
const down = new Proxy(
  {},
  { get: (_, name) => (["prepare", "bind", "withSession"].includes(String(name)) ? () => down : refuse) },
);

export const databaseDown = { DB: down };
export const filesDown = { FILES: down };

export const savedCopy = async () => (await env.FILES.get("site.json"))?.json();
