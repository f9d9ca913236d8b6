import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import type { LocalSite } from "../local/settings.ts";

export interface Answer {
  status: number;
  text: string;
  cookie: string | undefined;
}

// Lighter than fetch, which matters when the client shares its cores with the server.
const agent = new Agent({ keepAlive: true });

export function call(
  site: LocalSite,
  path: string,
  headers: Record<string, string> = {},
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = {
      ...{ agent, host: "127.0.0.1", port: site.port, path, timeout: 120_000 },
      method,
      headers: body ? { ...headers, "Content-Type": "application/json" } : headers,
    };
    const sent = request(options, (response) => {
      const chunks: Buffer[] = [];
      const cookie = response.headers["set-cookie"]?.[0]?.split(";")[0];
      response
        .on("data", (chunk: Buffer) => chunks.push(chunk))
        .on("error", reject)
        .on("end", () =>
          resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString(), cookie }),
        );
    });
    sent.on("timeout", () => sent.destroy(new Error("No answer"))).on("error", reject);
    sent.end(body && JSON.stringify(body));
  });
}

/** So that no figure is ever the speed of a refusal. */
export async function succeeding(answer: Promise<Answer>): Promise<Answer> {
  const { status, text } = await answer;
  if (status >= 300) throw new Error(`The site answered ${status}: ${text.slice(0, 300)}`);
  return answer;
}

export type Reader = (path: string, body?: object, method?: string) => Promise<string>;

/** Makes the site's first owner. */
export async function ownersCookie(site: LocalSite): Promise<string> {
  const owner = { fullName: "Sample Owner", email: "owner@example.com", password: randomUUID() };
  const setup = call(site, "/api/auth/setup", {}, { ...owner, token: site.settings.SETUP_TOKEN });
  return (await succeeding(setup)).cookie ?? "";
}

/** Makes the site's first owner, and answers a way to call it as them. */
export async function asOwner(site: LocalSite): Promise<Reader> {
  const cookie = await ownersCookie(site);
  return async (path, body, method) =>
    (await succeeding(call(site, path, { Cookie: cookie }, body, method))).text;
}

export const visitorAddress = (n: number): string => `visitor-${n}@example.com`;

/** Each has a network address of their own, as rates are limited by address. */
export const fromVisitor = (n: number) => ({
  "CF-Connecting-IP": `10.${n >> 16}.${(n >> 8) & 255}.${n & 255}`,
});

/** Visitor `n`'s form. Sending it again is a retry. */
export function submit(
  site: LocalSite,
  n: number,
  list: "enquiries" | "consultations" = "enquiries",
): Promise<Answer> {
  const headers = {
    ...fromVisitor(n),
    "Idempotency-Key": `form-${n}`,
  };
  return call(site, `/api/${list}`, headers, {
    name: `Sample Visitor ${n}`,
    email: visitorAddress(n),
    company: "Sample Ltd",
    message: "A customer wants a penetration test report before they renew. What would that involve?",
    consent: true,
  });
}

export const inParallel = (clients: number, work: () => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: clients }, work));

export async function unsentMail(read: Reader): Promise<number> {
  return JSON.parse(await read("/api/admin/deliveries")).total;
}
