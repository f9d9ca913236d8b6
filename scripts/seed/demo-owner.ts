import { demoAccounts, demoPassword } from "./sample-desk.ts";

interface Answer {
  version: number;
  id: string;
  items: { id: string; text: string }[];
}

export type Ask = (path: string, body?: object | string, method?: string) => Promise<Answer>;

export async function asDemoOwner(siteUrl: string): Promise<Ask> {
  let Cookie = "";
  async function ask(path: string, body?: object | string, method = body ? "POST" : "GET"): Promise<Answer> {
    const response = await fetch(`${siteUrl}/api${path}`, {
      method,
      headers: { Cookie, "Content-Type": "application/json" },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    Cookie ||= response.headers.getSetCookie()[0]?.split(";")[0] ?? "";
    return response.json() as Promise<Answer>;
  }
  await ask("/auth/login", { email: demoAccounts.owner.email, password: demoPassword });
  return ask;
}
