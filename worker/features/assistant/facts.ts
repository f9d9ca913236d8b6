import { founderId } from "#content/proof.ts";
import { emailLink, phoneLink } from "#contracts/contact-links.ts";
import { emergencyNumber, inOneLine } from "#contracts/firm-wording.ts";
import { literal } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import { catalogue, livePageAt } from "#worker/features/site/index.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";

/** In Markdown, by the path of the page that each sums up. */
export type Facts = Record<string, string>;

export const reachUs = (): string =>
  `To reach a person, phone ${phoneLink(firm().phone)}, [send us a message](${paths.contact}) or [book a free consultation](${paths.consultation()}).`;

export const serviceLinks = (): string[] =>
  catalogue().services.map(({ path, title }) => `[${literal(title)}](${path})`);

function contactFact(): string {
  const { email, offices, hours } = firm();
  const places = offices.map(
    ({ address, phone }) => literal(inOneLine(address)) + (phone ? ` (${phoneLink(phone)})` : ""),
  );
  const open = hours ? ` Our opening hours: ${literal(inOneLine(hours))}` : "";
  return `${reachUs()} Our email address is ${emailLink(email)}, and we are at ${places.join(", and at ")}.${open}`;
}

function founderFact(): Facts {
  const page = livePageAt(paths.founder);
  const founder = catalogue().proof.find(({ id }) => id === founderId && page?.shows.includes(id));
  if (!page || founder?.kind !== "profile") return {};
  const role = founder.role ? `, ${literal(founder.role)}` : "";
  return {
    [page.path]: `${literal(firm().name)} was founded by [${literal(founder.name)}](${page.path})${role}.`,
  };
}

const ofTheFirm = (): Facts => ({
  [paths.home]: `${literal(firm().name)} is a cybersecurity consultancy. ${literal(firm().blurb)}`,
  [paths.contact]: contactFact(),
  [paths.emergency.page()]: `In an incident, phone ${phoneLink(emergencyNumber(firm()))} at any hour, or [alert our on-call team](${paths.emergency.page()}). That page has the first steps.`,
  ...founderFact(),
  ...(serviceLinks().length > 0 && { [paths.services]: `We offer ${serviceLinks().join(", ")}.` }),
});

export async function readFacts(runtime: Runtime): Promise<Facts> {
  const stored = await Promise.all(declared(runtime, "facts").map((read) => read(runtime.publicDb)));
  return Object.assign(ofTheFirm(), ...stored);
}
