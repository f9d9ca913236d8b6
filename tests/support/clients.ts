import { enrol, tokensTo, verifiedMember } from "./accounts.ts";
import { succeeding } from "./records.ts";
import { newEmail } from "./site.ts";

export const adding = (staff) => async (path, body) =>
  (await succeeding(staff.post(`/api/admin${path}`, body))).id;

export const proposal = (fields = {}) => ({
  content: "We will test it.",
  lines: [{ description: "A day", quantity: 2, unitMinor: 100_000 }],
  validUntil: "2999-01-01",
  send: true,
  ...fields,
});

/** A new lead with a deal. `propose` sends them a proposal, and answers it with its link's token. */
export async function newDeal(staff, fields = {}, email = newEmail("buyer")) {
  const lead = { name: "Sample Buyer", email, company: "Sample Buyers Ltd", message: "Phoned." };
  const { contactId } = await succeeding(staff.post("/api/admin/leads", lead));
  const id = await adding(staff)("/deals", { title: "A test", contactId, currency: "GBP", ...fields });
  return {
    ...{ id, contactId, email },
    read: () => succeeding(staff.get(`/api/admin/deals/${id}`)),
    async propose(given) {
      const made = await succeeding(staff.post(`/api/admin/deals/${id}/proposals`, proposal(given)));
      return { ...made, token: (await tokensTo(email, "/proposal"))[0] };
    },
  };
}

export const acceptance = (token) => ({ token, name: "Sample Signer", authorised: true });

export async function enrolledMember(options) {
  const person = await verifiedMember(options);
  await enrol(person);
  return person;
}

/** A company with one of everything. All that must be encrypted holds `secret`, and its other texts hold `mark`. */
export async function newClient(staff, { mark = "sample", secret = "sample", domain = "example.com" } = {}) {
  const add = adding(staff);
  const member = await enrolledMember({ email: newEmail().replace("example.com", domain) });
  const companies = await add("/companies", { name: `Company ${mark}`, domain });
  const members = await add(`/companies/${companies}/members`, { email: member.email });
  const engagements = await add("/engagements", { companyId: companies, title: `Test ${mark}`, scope: mark });
  const texts = { title: secret, asset: secret, description: secret, advice: secret };
  const findings = await add(`/engagements/${engagements}/findings`, { ...texts, severity: "high" });
  await add(`/engagements/${engagements}/findings/release`, { ids: [findings] });
  await add(`/findings/${findings}/events`, { comment: secret });
  const files = await add(`/companies/${companies}/files?name=${secret}.txt`, `All about ${secret}`);
  return { member, ids: { companies, members, engagements, findings, files } };
}

/** A route's path, each id filled by the part before it. */
export const naming = (route, ids) =>
  route.replace(/([\w-]+)\/0{8}-[\d-]+/g, (whole, noun) => (ids[noun] ? `${noun}/${ids[noun]}` : whole));

export const clientRoutes =
  /\/(companies|deals|tasks|proposals?|proposal-template|engagements|findings|files)\b/;

async function proposalRequest(owner, route, method) {
  const deal = await newDeal(owner);
  const isDraft = ["PUT", "DELETE"].includes(method);
  const { id, token } = await deal.propose({ send: !isDraft });
  if (route.endsWith("/invoice")) await succeeding(owner.post("/api/proposals/accept", acceptance(token)));
  const tasks = await adding(owner)("/tasks", { title: "Ring", dueOn: "2999-01-01", dealId: deal.id });
  const { version } = (await owner.get("/api/admin/proposal-template")).json;
  return {
    ...{ ...proposal(), ...acceptance(token), stage: "proposal" },
    ...(route.endsWith("/deals") && method === "POST" && { contactId: deal.contactId }),
    ...(route.endsWith("template") && { version }),
    path: naming(route, { deals: deal.id, proposals: id, tasks, contacts: deal.contactId }),
  };
}

/** For right-requests.ts: new records each time, since many of these routes use theirs up. */
export async function clientRequest(owner, route, method) {
  if (/deals|tasks|proposal|contacts/.test(route)) return proposalRequest(owner, route, method);
  const { member, ids } = await newClient(owner);
  const add = adding(owner);
  const person = route.includes("/account/") ? member : owner;
  if (method === "DELETE" && /companies\/[^/]+$/.test(route))
    ids.companies = await add("/companies", { name: "Empty" });
  if (method === "DELETE" && person === member)
    ids.files = (
      await succeeding(member.post(`/api/account/companies/${ids.companies}/files?name=a`, "Words"))
    ).id;
  const unreleased = await add(`/engagements/${ids.engagements}/findings`, {
    title: "Next",
    severity: "low",
  });
  return {
    ...{ person, companyId: ids.companies, severity: "low", ids: [unreleased], comment: "Words" },
    status: route.endsWith("/events") ? "fixed" : "planned",
    ...(route.includes("admin/findings") && { status: "confirmed" }),
    path: naming(route, ids) + (method === "POST" && route.endsWith("/files") ? "?name=a.txt" : ""),
  };
}
