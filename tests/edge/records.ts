// Each request gets a record of its own, in the state that it needs, so that any route can be measured alone.
import { spamTrapField } from "#contracts/lead-wording.ts";
import { verifiedMember } from "../support/accounts.ts";
import { png } from "../support/images.ts";
import { unsortedMessage } from "../support/inbox.ts";
import { outlook } from "../support/mail-samples.ts";
import { contactOf, freeSlot, invoice, sendEveryForm, succeeding } from "../support/records.ts";
import { consultation, enquiry, lostMessages, newEmail, rows, visitor } from "../support/site.ts";
import { addTarget } from "../support/webhooks.ts";

const words = "Some ordinary words, enough of them.";

export const first = async (query, ...values) => (await rows(`${query} limit 1`, ...values))[0];

/** From a new network address, so that no limit on one is reached. */
const afresh = (person) => visitor({ cookies: person.cookies, settings: lostMessages });

export function recordsOf(owner) {
  const post = (path, body) => succeeding(afresh(owner).post(`/api${path}`, body));
  const made = async (path, body) => (await post(path, body)).id;

  async function everyForm() {
    const email = newEmail();
    return { email, ...(await sendEveryForm(afresh(owner), email, "sample")) };
  }
  async function failedMail(webhookId = null) {
    const id = crypto.randomUUID();
    await rows(
      `insert into outbox (id, created_at, kind, webhook_id, recipient, status, due_at, last_error, payload)
        values (?1, ?2, 'lead.receipt', ?3, ?4, 'failed', ?2, 'Refused', ?5)`,
      ...[id, Date.now(), webhookId, webhookId ? null : newEmail()],
      JSON.stringify({ subject: words, text: words, html: words }),
    );
    return id;
  }
  const webhook = async () => (await addTarget(owner)).id;
  const webinar = (startsAt = new Date(Date.now() + 9 * 86_400_000).toISOString()) =>
    made("/admin/webinars", {
      ...{ title: newEmail("Webinar"), description: words, presenter: words },
      ...{ startsAt, minutes: 30, published: true },
    });

  /** By the part of a path that comes before an id. */
  const after = {
    attachments: async () =>
      (await first("select id from attachments where message_id = ?", await after.messages())).id,
    messages: () => unsortedMessage({}, outlook),
    "saved-replies": () => made("/admin/saved-replies", { title: words, text: words }),
    "blocked-times": () =>
      made("/admin/blocked-times", { startsAt: "2999-01-01T09:00:00Z", endsAt: "2999-01-01T10:00:00Z" }),
    consultations: async () => made("/consultations", consultation({ startsAt: await freeSlot() })),
    contacts: async () => (await contactOf((await everyForm()).email)).id,
    content: () =>
      made("/admin/content", {
        ...{ type: "whitepaper", title: newEmail("Paper") },
        ...{ content: words, status: "published" },
      }),
    conversations: async () => (await post("/assistant/messages", { message: words })).conversationId,
    deliveries: () => failedMail(),
    emergencies: () => made("/emergencies", enquiry({ phone: "020 7946 0000" })),
    exchanges: async () => (await post("/assistant/messages", { message: words })).exchangeId,
    faqs: () => made("/admin/faqs", { question: words, answer: words, path: "/services" }),
    held: () => made("/enquiries", enquiry({ [spamTrapField]: "filled" })),
    invitations: () => made("/admin/invitations", { email: newEmail(), role: "staff" }),
    invoices: () => made("/admin/invoices", invoice({ email: newEmail() })),
    issues: () => made("/admin/newsletter/issues", { subject: words, content: words }),
    leads: () => made("/enquiries", enquiry()),
    media: () => made("/admin/media", png()),
    people: async () => (await verifiedMember()).id,
    proof: () => made("/admin/site/proof", { kind: "profile", name: words }),
    redirects: () => made("/admin/redirects", { from: `/${crypto.randomUUID()}`, to: "/services" }),
    registrations: async () => (await everyForm()).registration,
    revisions: async (piece) => (await first("select id from revisions where publication_id = ?", piece)).id,
    tests: () => made("/admin/on-call/tests"),
    "topic-suggestions": async () => (await everyForm()).suggestion,
    webhooks: webhook,
    webinars: () => webinar(),
  };
  return { after, post, everyForm, failedMail, webhook, webinar };
}
