// What tests/support/right-requests.ts lacks for a request to succeed every time, and on the route's longest path.

import { env } from "cloudflare:workers";
import { siteSettings } from "#worker/platform/settings.ts";
import { linkToken } from "#worker/platform/tokens.ts";
import { enrol, resetToken, tokensTo, verifiedMember } from "../support/accounts.ts";
import { aBrowser } from "../support/agents.ts";
import { png } from "../support/images.ts";
import { hookSettings, newestMailTo, repliedLead, signedEvent } from "../support/inbox.ts";
import { addPage } from "../support/own-site.ts";
import { freeSlot, succeeding } from "../support/records.ts";
import { noId, rightRequest } from "../support/right-requests.ts";
import { account, newEmail, password, rows, standIn } from "../support/site.ts";
import { localRun } from "../support/webhooks.ts";
import { item, wxr } from "../support/wordpress.ts";
import { first, recordsOf } from "./records.ts";

const link = (purpose, id) => linkToken(siteSettings(env), purpose, id);
const tokenIn = (url) => new URL(url).searchParams.get("token");
const slugOf = async (type) =>
  (await first("select slug from publications where type = ? order by id", type)).slug;
const busiestWebinar = () => first("select id, slug from webinars order by id");
const local = { origin: "http://localhost" };

/**
 * The first pattern that matches is used. `id` fills the path's first parameter, `person` sends the request, `bytes`
 * is its whole body, and `status` is the answer, where that is not a success.
 */
function needs(owner, { after, post, everyForm, failedMail, webhook, webinar }, rightPath) {
  async function sentIssue(copies) {
    const id = await after.issues();
    await post(`/admin/newsletter/issues/${id}/send`);
    await rows("update outbox set status = ? where lane = 'bulk' and status = 'waiting'", copies);
    return { id };
  }
  async function recordedWebinar() {
    const id = await webinar("2020-01-01T09:00:00Z");
    await succeeding(owner.put(`/api/admin/webinars/${id}/recording`, { notes: "Some notes" }));
    return { id };
  }
  const path = rightPath.split("?")[0];
  return [
    [
      /POST \S+companies\/:id\/files/,
      () => ({ path, bytes: "Words", type: "text/plain", query: { name: "a.txt" } }),
    ],
    [/api\/visits/, () => ({ headers: { "User-Agent": aBrowser }, path: rightPath })],
    [/admin\/(reports|newsletter\/audience)/, () => ({ query: {} })],
    [/export\.zip|segments|topics|\/access$/, () => ({ path })],
    [/issues\/:id\/report/, () => sentIssue("sent")],
    [/findings\/import/, () => ({ path, bytes: "Title,Severity\nOne,Low", type: "text/csv" })],
    [/GET \S+admin\/(deals|deals\/board|tasks|companies|engagements|files|invoices)$/, () => ({ query: {} })],
    [/^(?!.*dev\/mail).*\/(companies|deals|tasks|proposal|engagements|findings|files)/, () => ({ path })],
    [
      /POST \S+auth\/setup/,
      async () => void (await rows("delete from site_setup where step = 'first-owner'")),
    ],
    [/auth\/logout/, async () => ({ person: await account() })],
    [/auth\/session/, () => ({ person: owner })],
    [/auth\/forgot/, async () => ({ email: (await account()).email })],
    [/auth\/verify/, async () => ({ token: (await tokensTo((await account()).email, "/verify-email"))[0] })],
    [/auth\/reset/, async () => ({ token: await resetToken((await verifiedMember()).email) })],
    [/account\/verification/, async () => ({ person: await account() })],
    [
      /account\/email\/confirm/,
      async () => {
        const [person, email] = [await verifiedMember({ email: (await everyForm()).email }), newEmail()];
        await succeeding(person.post("/api/account/email", { email, password }));
        return { person, token: (await tokensTo(email, "/confirm-email"))[0] };
      },
    ],
    [
      /GET \S+account\/(export|consultations|registrations)$/,
      async () => ({ person: await verifiedMember({ email: (await everyForm()).email }) }),
    ],
    [
      /auth\/login with a second factor/,
      async () => {
        const person = await account("staff");
        return { email: person.email, code: (await enrol(person)).next() };
      },
    ],
    [
      /dev\/mail\/:id\/(answer|files)/,
      async () => {
        const lead = await repliedLead(owner);
        const file = await post(`/admin/contacts/${lead.id}/attachments?name=a.txt`, "Words");
        await succeeding(lead.reply({ attachments: [file] }));
        const { id } = await newestMailTo(lead.email);
        return { ...local, from: lead.email, path: rightPath.replace(noId, id).replace(noId, "0") };
      },
    ],
    [
      /hooks\/resend/,
      async () => {
        const { email, mail } = await repliedLead(owner);
        const [bytes, headers] = signedEvent("email.bounced", {
          email_id: `${mail.key}@localhost`,
          to: [email],
        });
        return { bytes, headers, type: "application/json", settings: hookSettings };
      },
    ],
    [/unsorted\/:id|snooze|no-reply-needed/, () => ({ path: rightPath })],
    [/contacts\/:id\/attachments/, () => ({ bytes: "Words", type: "text/plain", query: { name: "a.txt" } })],
    [/dev\/mail/, async () => ({ ...local, ...(await first("select id from local_mailbox")) })],
    [
      /newsletter\/confirm/,
      async () => {
        const email = newEmail();
        await post("/newsletter/subscriptions", { email });
        return { token: (await tokensTo(email, "/newsletter/confirm"))[0] };
      },
    ],
    [
      /newsletter\/unsubscribe/,
      async () => ({ query: { token: link("unsubscribe", await after.contacts()) } }),
    ],
    [/dismiss-failed/, async () => void (await failedMail())],
    [/issues\/:id\/stop/, () => sentIssue("waiting")],
    [/issues\/:id\/retry/, () => sentIssue("failed")],
    [
      /api\/emergencies\/acknowledge/,
      async () => ({ token: link("acknowledge-emergency", `${await after.emergencies()}.${owner.id}`) }),
    ],
    [/admin\/emergencies\/acknowledge/, async () => ({ ids: [await after.emergencies()] })],
    [
      /move with 20/,
      async () => {
        const { items } = (await owner.get("/api/consultations/slots")).json;
        return { token: link("booking", await after.consultations()), startsAt: items.at(-1).startsAt };
      },
    ],
    [/me\/calendars\/:id|sessions\/:sessionId/, () => ({ path: rightPath })],
    [
      /no-show/,
      async () => {
        const id = await after.consultations();
        await rows("update bookings set starts_at = -2 * rowid, ends_at = -2 * rowid + 1 where id = ?", id);
        return { id, noShow: true, tell: true };
      },
    ],
    [/week with 20/, () => ({ startsAt: new Date().toISOString() })],
    [
      /DELETE \S+people\/:id with 20/,
      async () => {
        const booked = await first(
          "select consultant_id as id from bookings where id = ?",
          await after.consultations(),
        );
        return { id: booked.id, query: { bookings: "share" } };
      },
    ],
    [/booking\/calendar/, async () => ({ token: tokenIn((await post("/admin/calendar-feed")).url) })],
    [
      /\/(move|time)$/,
      async () => {
        const id = await after.consultations();
        // Asked for afterwards, since a move to the time that it has does nothing.
        return { id, token: link("booking", id), startsAt: await freeSlot() };
      },
    ],
    [/api\/booking/, async () => ({ token: link("booking", await after.consultations()) })],
    [
      /webinar-registration/,
      async () => ({ token: link("webinar-registration", await after.registrations()) }),
    ],
    [/webinars\/:slug/, async () => ({ id: (await busiestWebinar()).slug })],
    [/GET \S+webinars\/:id/, async () => ({ id: (await busiestWebinar()).id })],
    [/webinars\/:id\/(views|recording)/, recordedWebinar],
    [/privacy\//, async () => ({ email: (await everyForm()).email })],
    [/do-not-contact/, () => ({ doNotContact: true })],
    [/content\/import/, () => ({ bytes: wxr([item(crypto.randomUUID())]), type: "application/xml" })],
    [/contacts\/import/, () => ({ bytes: `Email,Name\n${newEmail()},Sample`, type: "text/csv" })],
    [/POST \S+admin\/(images|media)/, () => ({ bytes: png(), type: "image/png" })],
    [/GET \/share\//, () => ({ id: "home.png" })],
    [/GET \/media\//, async () => ({ path: (await post("/admin/images", png())).url })],
    [
      /(PUT|DELETE) \S+:id\/pdf/,
      async () => {
        const id = await after.content();
        const { bytes } = await owner.get(`/api/admin/content/${id}/pdf`);
        await succeeding(owner.put(`/api/admin/content/${id}/pdf`, bytes));
        return { id, bytes, type: "application/pdf" };
      },
    ],
    [/content\/:id\/draft/, () => ({ path: rightPath })],
    [/admin\/pages/, () => ({ path: rightPath })],
    [/GET \/colours/, () => ({ id: "ffb86b-8a4500.css" })],
    [
      /as a saved page/,
      async () => {
        const { url: image } = await post("/admin/images", png());
        const blocks = [
          { type: "hero", image },
          { type: "people" },
          { type: "publications" },
          { type: "form" },
        ];
        return { path: (await addPage(owner, { blocks })).path };
      },
    ],
    [/admin\/content/, () => ({ type: "whitepaper" })],
    [/webhooks\/deliveries\/:id/, async () => ({ id: await failedMail(await webhook()) })],
    [/webhooks\/:id/, () => ({ settings: localRun })],
    [/assistant\/messages/, () => ({ settings: { AI_URL: `${standIn("model").url}/v1` } })],
    [/whitepapers\/:file/, async () => ({ id: `${await slugOf("whitepaper")}.pdf` })],
    [/whitepapers\/:slug/, async () => ({ id: await slugOf("whitepaper") })],
    [/case-studies\/:slug/, async () => ({ id: await slugOf("case-study") })],
    [/(blog|publications)\/:slug/, async () => ({ id: await slugOf("article") })],
    [
      /with a conversation/,
      async () => ({ conversationId: await after.conversations(), startsAt: await freeSlot() }),
    ],
    [/DELETE \S+addresses/, () => ({ path: rightPath })],
    [/consultation\/send/, () => ({ startsAt: "" })],
    [/admin\/audit/, () => ({ query: {} })],
    [/api\/search/, () => ({ query: { q: "penetration testing" } })],
    [/GET \/(assets\/)?\*/, () => ({ status: 404 })],
  ];
}

const isScalar = ([, value]) => typeof value !== "object";

async function withIds(route, id, after) {
  const parts = route.split("/");
  for (const [at, part] of parts.entries()) {
    if (!part.startsWith(":")) continue;
    const isFirst = at === route.split("/").findIndex((other) => other.startsWith(":"));
    parts[at] = (isFirst && id) || (await after[parts[at - 1]]?.(parts[at - 2]));
  }
  return parts;
}

/** `name` is a method and a route, then perhaps a query string and a few words that tell it from the plain request. */
export async function requestFor(owner, name) {
  const [method, route, search] = /^(\w+) ([^? ]+)(\S*)/.exec(name).slice(1);
  const records = recordsOf(owner);
  const right = await rightRequest(owner, method, route.replace(/:\w+/g, noId));
  const [, besides] = needs(owner, records, right.path).find(([pattern]) => pattern.test(name)) ?? [];
  const { id, path, query, bytes, status, origin, person, settings, headers, ...fields } =
    (await besides?.()) ?? {};
  const parts = path ? path.split("/") : await withIds(route, id, records.after);
  const address = parts.map((part, at) => part ?? right.path.split("/")[at]).join("/");

  // A list is asked for whole, unless the name narrows it.
  const { q: _, stage: __, ...plain } = { ...right.body, ...fields };
  const scalars = Object.entries(plain).filter(isScalar);
  const parameters = new URLSearchParams(search || query || (method === "GET" ? scalars : []));
  const isForm = method === "POST" && !route.startsWith("/api/");
  const form = new URLSearchParams({ ...Object.fromEntries(scalars), consent: "on" }).toString();
  const type = bytes ? fields.type : isForm ? "application/x-www-form-urlencoded" : "application/json";
  return {
    ...{ method, status, origin, path: `${address}?${parameters}` },
    cookies: (person ?? right.person).cookies,
    settings: { ...right.settings, ...settings },
    body: method === "GET" ? undefined : (bytes ?? (isForm ? form : { ...right.body, ...fields })),
    // As the site's own pages send them.
    headers:
      method === "GET" ? {} : { "Content-Type": type, "Idempotency-Key": crypto.randomUUID(), ...headers },
  };
}
