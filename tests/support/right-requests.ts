// For each route, a request that it accepts, from which the property test makes ones that are nearly right.

import { spamTrapField } from "#contracts/lead-wording.ts";
import { appFor, enrol, logIn, resetToken, scriptOf, tokensTo } from "./accounts.ts";
import { clientRequest, clientRoutes } from "./clients.ts";
import { publish } from "./consultants.ts";
import { png } from "./images.ts";
import { repliedLead, unsortedMessage } from "./inbox.ts";
import { outlook } from "./mail-samples.ts";
import { gatedPaper, preferencesToken } from "./marketing.ts";
import { addPage, changePage, ownMenus, storedPage } from "./own-site.ts";
import { addPasskey, newPasskey } from "./passkeys.ts";
import { freeSlot, invoice, sendEveryForm, succeeding } from "./records.ts";
import { account, consultation, enquiry, newEmail, password, rows, standIn, visitor } from "./site.ts";
import { localRun } from "./webhooks.ts";
import { item, wxr } from "./wordpress.ts";

export const noId = "00000000-0000-7000-8000-000000000000";

const words = "Some ordinary words, enough of them.";
const texts =
  "name fullName company jobTitle topic title subject presenter message description content text notes token q question answer";

/** Enough for most routes, since each ignores the fields that it does not know. */
const common = () => ({
  ...Object.fromEntries(texts.split(" ").map((field) => [field, words])),
  ...invoice({ email: newEmail("generated") }),
  ...{ password, confirmPassword: password, newPassword: password, phone: "020 7946 0000", consent: true },
  ...{ type: "article", kind: "note", role: "staff", stage: "won", timeZone: "Asia/Tokyo" },
  ...{ published: true, doNotContact: false, version: 1, minutes: 30 },
  ...{ startsAt: "2999-01-01T09:00:00Z", endsAt: "2999-01-01T10:00:00Z" },
  ...{
    weekly: [{ weekday: 1, from: "09:00", to: "17:00" }],
    slotMinutes: 30,
    noticeHours: 24,
    daysAhead: 60,
  },
});

/** By the part of a path that comes before an id: the rows that the id may name. */
const recordsAfter = {
  attachments: "attachments",
  messages: "messages",
  "saved-replies": "saved_replies",
  "blocked-times": "blocked_times",
  consultations: "leads where kind = 'consultation' and user_id is not null",
  contacts: "contacts",
  content: "publications where type = 'whitepaper'",
  conversations: "conversations where user_id is not null",
  deliveries: "outbox",
  emergencies: "emergencies",
  exchanges: "exchanges",
  faqs: "faqs",
  held: "leads where held_reason is not null",
  imports: "site_imports",
  invitations: "invitations",
  invoices: "invoices",
  issues: "newsletter_issues",
  leads: "leads",
  media: "media",
  people: "users where role = 'member'",
  proof: "proof",
  publications: "(select slug as id from publications where type = 'article')",
  redirects: "redirects",
  registrations: "webinar_registrations where user_id is not null",
  revisions: "revisions where publication_id = (select min(id) from publications where type = 'whitepaper')",
  "topic-suggestions": "topic_suggestions",
  webinars: "webinars where starts_at > unixepoch() * 1000",
};

const oldest = async (from) => (await rows(`select min(id) as id from ${from}`))[0].id ?? noId;

async function withRealIds(route) {
  const parts = route.split("/");
  const named = parts.map((part, at) =>
    part === noId && recordsAfter[parts[at - 1]] ? oldest(recordsAfter[parts[at - 1]]) : part,
  );
  return (await Promise.all(named)).join("/");
}

export async function fillSite(owner) {
  const email = newEmail();
  await sendEveryForm(owner, email, "generated");
  await succeeding(visitor().post("/api/enquiries", enquiry({ [spamTrapField]: "filled" })));
  await succeeding(visitor().post("/api/emergencies", common()));
  await succeeding(owner.post("/api/admin/invoices", invoice({ email })));
  await succeeding(owner.post("/api/admin/newsletter/issues", common()));
  await succeeding(owner.post("/api/admin/faqs", { ...common(), path: "/services" }));
  await succeeding(owner.post("/api/admin/media", png()));
  await succeeding(owner.post("/api/admin/redirects", { from: "/old-services", to: "/services" }));
  await succeeding(owner.post("/api/admin/content/import", wxr([item(1)])));
  await succeeding(owner.post("/api/admin/site/proof", { kind: "profile", name: words }));
  await succeeding(owner.post("/api/admin/saved-replies", common()));
  await unsortedMessage({}, outlook);
  await account();
}

async function enrolled() {
  const person = await account("staff");
  const app = await enrol(person);
  return { person, code: app.next() };
}

/** What a route needs besides. The first pattern that matches is used. `person` sends it, if not the owner.
 * `fields` holds any field that has one of these names. */
const needs = (owner) => [
  [/dev\/mail/, () => ({})],
  [/api\/visits/, () => ({ fields: { path: "/blog" }, form: "enquiry", step: "begun" })],
  [
    /publications\/\S+\/access|whitepapers\/access/,
    async (route) => {
      const paperId = (await gatedPaper(owner)).id;
      return { path: route.replace(noId, paperId), paperId };
    },
  ],
  [/admin\/reports/, () => ({ wanted: true })],
  [
    /admin\/segments/,
    async (route) => {
      await rows("delete from segments");
      const rules = { conditions: [{ field: "tag", value: "sample" }] };
      const { id } = await succeeding(owner.post("/api/admin/segments", { name: "The first", ...rules }));
      return { path: route.replace(noId, id), ...rules };
    },
  ],
  [/contacts\/tags/, () => ({ tag: "sample", filters: { tag: "another" } })],
  [/\/tags$/, () => ({ tag: "sample" })],
  [/admin\/registrations/, () => ({ missed: true })],
  [/issues\/\S+\/schedule/, () => ({ at: "2999-01-01T09:00:00Z" })],
  [
    /newsletter\/(topics|preferences)/,
    async (route) => {
      await rows("delete from newsletter_topics");
      const { id } = await succeeding(owner.post("/api/admin/newsletter/topics", { name: "The first" }));
      return { path: route.replace(noId, id), topics: { [id]: false }, token: await preferencesToken() };
    },
  ],
  [
    /admin\/export/,
    async (route) => {
      const person = await account("owner");
      const app = await enrol(person);
      if (!route.endsWith(".zip")) return { person, code: app.next() };
      const { parts } = await succeeding(person.post("/api/admin/export", { password, code: app.next() }));
      return { person, token: parts[0].url.split("=")[1] };
    },
  ],
  [clientRoutes, (route, method) => clientRequest(owner, route, method)],
  [/auth\/login/, async () => ({ person: visitor(), email: (await account()).email })],
  [/auth\/reset/, async () => ({ person: visitor(), token: await resetToken((await account()).email) })],
  [
    /auth\/invitation/,
    async () => {
      const email = newEmail();
      await succeeding(owner.post("/api/admin/invitations", { email, role: "staff" }));
      return { person: visitor(), token: (await tokensTo(email, "/invitation"))[0] };
    },
  ],
  [
    /auth\/passkey$/,
    async () => ({
      person: visitor(),
      passkey: await (await addPasskey(await account("staff"))).assertion(),
    }),
  ],
  [/passkeys\/options/, async () => ({ person: await account("staff") })],
  [
    /POST \S+passkeys$/,
    async () => {
      const person = await account("staff");
      return { person, ...(await newPasskey(person)).body };
    },
  ],
  [
    /account\/passkeys/,
    async (route) => {
      const person = await account("staff");
      const { id, proof } = await addPasskey(person);
      return { person, path: route.replace(noId, id), ...(await proof()) };
    },
  ],
  [
    /\/sessions/,
    async (route) => {
      const person = await account("staff");
      await succeeding(logIn(visitor(), person.email));
      const [, { id }] = (await person.get("/api/account/sessions")).json.items;
      if (route.includes("/account/")) return { person, path: route.replace(noId, id) };
      return { path: route.replace(noId, person.id).replace(noId, id) };
    },
  ],
  [
    /admin\/tokens/,
    async (route) => {
      const person = await account("staff");
      return {
        person,
        path: route.replace(noId, (await scriptOf(person, ["leads:read"])).id),
        scopes: ["leads:read"],
      };
    },
  ],
  [/access-policy/, async () => ({ person: await account("owner"), passkeysRequired: false })],
  [/admin\/audit/, () => ({ kind: "sign-ins" })],
  [/auth\//, () => ({ person: visitor(), token: "the set-up token" })],
  [
    /booking\/(move|slots)/,
    async () => {
      const booked = consultation({ startsAt: await freeSlot() });
      await succeeding(visitor().post("/api/consultations", booked));
      return { token: (await tokensTo(booked.email, "/booking"))[0], startsAt: await freeSlot() };
    },
  ],
  [
    /totp\/confirm/,
    async () => {
      const person = await account("staff");
      return { person, code: appFor((await person.post("/api/account/totp", { password })).json.uri).code() };
    },
  ],
  [/DELETE \S+totp|recovery-codes/, enrolled],
  [
    /DELETE \S+account\/email/,
    async () => {
      const person = await account();
      await succeeding(person.post("/api/account/email", { email: newEmail(), password }));
      return { person };
    },
  ],
  [/account(\/(email|password|totp))?$/, async () => ({ person: await account("staff") })],
  [/POST \S+(consultations|move)$|\/time$/, async () => ({ startsAt: await freeSlot() })],
  [
    /me\/(availability|calendars)/,
    async (route) => {
      const [person, url] = [await account("staff"), (await publish()).address];
      await succeeding(person.with(localRun).post("/api/admin/me/calendars", { url }));
      const { id } = (await person.get("/api/admin/me/availability")).json.calendars[0];
      // With no hours, since those would replace the firm's for every other route.
      return {
        person,
        url,
        calendarUrls: [url],
        weekly: [],
        settings: localRun,
        path: route.replace(noId, id),
      };
    },
  ],
  [/\/consultant$/, () => ({ consultantId: owner.id })],
  [/no-show/, () => ({ noShow: false })],
  [/tools\/domain/, () => ({ name: "example.com", settings: { DOH_URL: standIn("dns").url } })],
  [/admin\/webhooks$/, () => ({ url: standIn("webhook").url, settings: localRun })],
  [
    /leads\/bulk/,
    async () => ({
      list: "enquiry",
      action: "close",
      ids: [(await succeeding(visitor().post("/api/enquiries", enquiry()))).id],
    }),
  ],
  [
    /contacts\/\S+\/(merge|different)/,
    async () => {
      const { contactId } = await succeeding(owner.post("/api/admin/leads", common()));
      return { otherId: contactId };
    },
  ],
  [
    /DELETE \S+addresses/,
    async () => {
      const { contactId } = await succeeding(owner.post("/api/admin/leads", common()));
      const [path, email] = [`/api/admin/contacts/${contactId}/addresses`, newEmail()];
      await succeeding(owner.post(path, { email }));
      return { path, email, moveRecords: true };
    },
  ],
  [
    /admin\/unsorted\//,
    async (route) => ({
      path: route.replace(noId, await unsortedMessage()),
      contactId: (await repliedLead(owner)).id,
    }),
  ],
  [
    /snooze|no-reply-needed/,
    async (route) => {
      const lead = await repliedLead(owner);
      await lead.answer();
      return { path: route.replace(noId, lead.id), until: new Date(Date.now() + 3_600_000).toISOString() };
    },
  ],
  [/contacts\/\S+\/attachments/, async (route) => ({ path: `${await withRealIds(route)}?name=a.txt` })],
  [/site\/firm/, async () => (await owner.get("/api/admin/site/firm")).json],
  [
    /site\/menus/,
    async () => ({ ...ownMenus, version: (await owner.get("/api/admin/site/menus")).json.version }),
  ],
  [/site\/proof/, () => ({ kind: "profile" })],
  [/site\/page$/, async () => ({ fields: { path: (await addPage(owner)).path } })],
  [/site\/preview/, async () => ({ token: (await addPage(owner)).previewPath.split("=")[1] })],
  [
    /pages\/\S+\/reset/,
    async () => ({ path: "/api/admin/pages/soar/reset", version: (await storedPage(owner, "soar")).version }),
  ],
  [
    /admin\/pages/,
    async (route) => {
      const { id, blocks } = await addPage(owner);
      const { version } = await succeeding(changePage(owner, id, { status: "draft" }));
      const revision = await oldest(`page_revisions where page_id = '${id}'`);
      return { path: route.replace(noId, id).replace(noId, revision), blocks, version, status: "published" };
    },
  ],
  [/admin\/faqs/, () => ({ fields: { path: "/services" } })],
  [/admin\/redirects/, () => ({ from: `/${crypto.randomUUID()}`, to: "/services" })],
  [/missing-pages/, () => ({ id: "/banana" })],
  [/missed-questions/, () => ({ id: "banana" })],
  [
    /search-words/,
    async () => {
      const { id, version } = (await owner.get("/api/admin/search-words")).json.items[0];
      return { id, version, words };
    },
  ],
  [/on-call$/, () => ({ userIds: [owner.id], onCall: { [owner.id]: true } })],
  [/admin\/emergencies\/acknowledge/, async () => ({ ids: [await oldest("emergencies")] })],
  [
    /content\/\S+\/draft/,
    async () => {
      const piece = { ...common(), status: "published" };
      const { id } = (await owner.post("/api/admin/content", piece)).json;
      await succeeding(owner.put(`/api/admin/content/${id}/draft`, { ...piece, status: "draft" }));
      return { path: `/api/admin/content/${id}/draft`, status: "draft", version: 2 };
    },
  ],
  [/admin\/content/, () => ({ status: "published" })],
  [/admin\/consultations\//, () => ({ status: "cancelled" })],
  [/admin\/topic-suggestions/, () => ({ status: "shortlisted" })],
];

export async function rightRequest(owner, method, route) {
  const [, besides] = needs(owner).find(([pattern]) => pattern.test(`${method} ${route}`)) ?? [];
  const { person = owner, settings, path, fields: named, ...fields } = (await besides?.(route, method)) ?? {};
  return {
    person,
    settings,
    path: path ?? (await withRealIds(route)),
    body: { ...common(), ...fields, ...named },
  };
}
