import { tokensTo } from "./accounts.ts";
import { aBrowser } from "./agents.ts";
import { succeeding } from "./records.ts";
import { newEmail, visitor } from "./site.ts";

export const visit = (facts, headers = {}, person = visitor()) =>
  person.post("/api/visits", { path: "/", ...facts }, { "User-Agent": aBrowser, ...headers });

export const gatedPaper = (staff, fields = {}) =>
  succeeding(
    staff.post("/api/admin/content", {
      type: "whitepaper",
      title: newEmail("Paper"),
      content: "The opening.\n\nThe rest.",
      status: "published",
      gated: true,
      ...fields,
    }),
  );

export const askForPaper = (paper, fields = {}) =>
  visitor().post(`/api/publications/${paper.id}/access`, {
    name: "Sample Reader",
    email: newEmail(),
    consent: true,
    ...fields,
  });

/** Subscribes an address, on a site that has a topic. */
export async function preferencesToken(email = newEmail()) {
  await succeeding(visitor().post("/api/newsletter/subscriptions", { email }));
  const [token] = await tokensTo(email, "/newsletter/confirm");
  return (await succeeding(visitor().post("/api/newsletter/confirm", { token }))).preferencesToken;
}
