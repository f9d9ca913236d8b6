import {
  createExecutionContext,
  createMessageBatch,
  createScheduledController,
  getQueueResult,
  waitOnExecutionContext,
} from "cloudflare:test";
import { env } from "cloudflare:workers";
import { scryptSync } from "node:crypto";
import worker from "built-worker";
import { SignJWT } from "jose";
import { v7 } from "uuid";
import { expect, inject, vi } from "vitest";
import { keyId } from "#worker/platform/keys.ts";
import { consumer } from "./real-queues.ts";

export async function seed(deployed = false) {
  // Unbundled source is slow to load into workerd, so only the files that seed pay for it.
  const { seedOnce } = await import("#worker/seed.ts");
  await seedOnce(env.DB, { samples: inject("samples"), deployed });
}

export const password = "correct horse battery";

// A hash records its own cost. This one's is slight, so that a fixture can give its password many times over.
const salt = Buffer.from("a salt for tests");
const quickKey = scryptSync(password, salt, 32, { N: 2, r: 1, p: 1 });
const quickHash = ["scrypt", 2, 1, 1, salt.toString("base64url"), quickKey.toString("base64url")].join("$");

let serial = 0;
export const newEmail = (name = "person") => `${name}-${++serial}@example.com`;
const newAddress = () => `2001:db8:${(++serial).toString(16)}::1`;

export const enquiry = (fields = {}) => ({
  name: "Sample Visitor",
  email: newEmail(),
  message: "Please tell me about penetration testing.",
  consent: true,
  ...fields,
});

export const consultation = (fields = {}) => ({
  name: "Sample Visitor",
  email: newEmail(),
  message: "We need an audit.",
  ...fields,
});

export async function rows(query, ...values) {
  return (
    await env.DB.prepare(query)
      .bind(...values)
      .all()
  ).results;
}

export const count = async (from, ...values) =>
  (await rows(`select count(*) as n from ${from}`, ...values))[0].n;

/** Moves the Worker's clock, which then stands still until the test ends. */
export function travel(minutes) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
}

/** After a long journey in time: everyone has been at work meanwhile, so no session has gone idle. */
export const stillAtWork = () => rows("update sessions set last_used_at = ?", Date.now());

/** One visitor, with a network address and cookies of their own. `settings` override the Worker's. */
export function visitor({
  settings,
  address = newAddress(),
  origin = "https://site.test",
  cookies = new Map(),
  onAnswer,
  token,
  cf,
} = {}) {
  const bindings = settings ? { ...env, ...settings } : env;
  async function send(method, path, body, headers = {}) {
    const raw =
      typeof body === "string" ||
      body instanceof FormData ||
      body instanceof ReadableStream ||
      ArrayBuffer.isView(body);
    const request = new Request(origin + path, {
      method,
      cf,
      body: raw || body === undefined ? body : JSON.stringify(body),
      headers: {
        "CF-Connecting-IP": address,
        Cookie: [...cookies].map((pair) => pair.join("=")).join("; "),
        ...(body !== undefined && !(body instanceof FormData) && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const context = createExecutionContext();
    const response = await worker.fetch(request, bindings, context);
    const bytes = new Uint8Array(await response.arrayBuffer());
    onAnswer?.();
    await waitOnExecutionContext(context);
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
    const text = new TextDecoder().decode(bytes);
    const json =
      text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, bytes, text, json };
  }
  const methods = ["get", "post", "put", "patch", "delete"].map((name) => [
    name,
    name === "get"
      ? (path, headers) => send("GET", path, undefined, headers)
      : (...args) => send(name.toUpperCase(), ...args),
  ]);
  return {
    ...Object.fromEntries(methods),
    send,
    cookies,
    address,
    with: (settings) => visitor({ settings, address, origin, cookies, token }),
  };
}

const signed = (kind, subject) =>
  new SignJWT({ jti: v7() })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(subject)
    .setAudience(kind)
    .setIssuedAt()
    .setExpirationTime(kind === "session" ? "7d" : "90d")
    .sign(new TextEncoder().encode(env.SESSION_SECRET));

/** As registering leaves one. It does not sign in by its password, which would hash that again at full cost. */
export async function account(role = "member", { email = newEmail(role), settings } = {}) {
  const [person, id, sessionId, now] = [visitor({ settings }), v7(), v7(), Date.now()];
  const insertUser = `insert into users (id, created_at, email, full_name, password_hash) values (?, ?, ?, ?, '')`;
  const insertSession = `insert into sessions (id, user_id, created_at, last_used_at, expires_at, key_id)
    values (?1, ?2, ?3, ?3, ?3 + 7 * 86400000, ?4)`;
  await env.DB.batch([
    env.DB.prepare(insertUser).bind(id, now, email, `Sample ${role}`),
    env.DB.prepare("insert into passwords (user_id, hash, short) values (?, ?, false)").bind(id, quickHash),
    env.DB.prepare(insertSession).bind(sessionId, id, now, keyId(env.SESSION_SECRET)),
  ]);
  person.cookies.set("__Host-session", await signed("session", sessionId));
  person.cookies.set("__Host-device", await signed("device", id));
  await person.post("/api/account/verification");
  if (role !== "member") await rows("update users set role = ?, verified_at = 1 where id = ?", role, id);
  return { ...person, email, id };
}

/** Settings under which queue messages are lost, so that a test decides when each row is delivered. */
export const lostMessages = Object.fromEntries(
  ["URGENT", "OUTBOX", "BULK", "WEBHOOKS", "URGENT_WEBHOOKS"].map((queue) => [queue, env.UNREAD_QUEUE]),
);

export async function consume(ids, settings = {}, queue = "consultancy-outbox") {
  const messages = ids.map((id, index) => ({
    id: `m${index}`,
    timestamp: new Date(),
    attempts: 1,
    body: { id },
  }));
  const batch = createMessageBatch(queue, messages);
  const context = createExecutionContext();
  await consumer(batch, { ...env, ...lostMessages, ...settings }, context);
  return getQueueResult(batch, context);
}

export async function cron(settings = {}) {
  const context = createExecutionContext();
  await worker.scheduled(createScheduledController(), { ...env, ...settings }, context);
  await waitOnExecutionContext(context);
}

/** Hands every waiting row to the consumer. Those that are not due stay as they are. */
export async function deliverAll(settings = {}) {
  const waiting = await rows("select id, webhook_id from outbox where status = 'waiting' order by id");
  const queueOf = (row) => (row.webhook_id ? "consultancy-outbox-webhooks" : "consultancy-outbox");
  for (const [queue, own] of Map.groupBy(waiting, queueOf))
    await consume(
      own.map((row) => row.id),
      settings,
      queue,
    );
}

/** The local mailbox's messages that mention `text`, newest first, once all that is due has been sent. */
export async function mailAbout(text) {
  await deliverAll();
  // The real queue's consumer may hold the lease on one of them.
  await expect.poll(() => count("outbox where status = 'waiting' and leased_until is not null")).toBe(0);
  return (await visitor({ origin: "http://localhost" }).get(`/api/dev/mail?q=${encodeURIComponent(text)}`))
    .json.items;
}

export const mailTo = async (address) => (await mailAbout(address)).filter((mail) => mail.to === address);

export function standIn(service) {
  const url = `${inject("standIns")}/${service}/${crypto.randomUUID()}`;
  return {
    url,
    state: async () => (await fetch(`${url}/state`)).json(),
    set: async (what, value) =>
      (await fetch(`${url}/${what}`, { method: "PUT", body: JSON.stringify(value) })).text(),
  };
}

export function resend() {
  const service = standIn("resend");
  return {
    ...service,
    settings: {
      ...lostMessages,
      MAIL_PROVIDER: "resend",
      RESEND_API_KEY: "re_test",
      RESEND_URL: service.url,
    },
  };
}
