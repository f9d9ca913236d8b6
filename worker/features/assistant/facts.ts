import { brand } from "#content/brand.ts";
import { emailLink, phoneLink } from "#content/contact-links.ts";
import { services } from "#content/services/index.ts";
import { postalAddress } from "#contracts/firm-wording.ts";
import { paths } from "#contracts/paths.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";

/** In Markdown, by the path of the page that each sums up. */
export type Facts = Record<string, string>;

const { name, founder } = brand;

export const reachUs = `To reach a person, phone ${phoneLink}, [send us a message](${paths.contact}) or [book a free consultation](${paths.consultation()}).`;

export const serviceLinks = services.map(({ slug, title }) => `[${title}](${paths.service(slug)})`);

const ofTheFirm: Facts = {
  [paths.home]: `${name} is a cybersecurity consultancy. ${firm().blurb}`,
  [paths.contact]: `${reachUs} Our email address is ${emailLink}, and we are at ${postalAddress(firm())}.`,
  [paths.emergency.page()]: `In an incident, phone ${phoneLink} at any hour, or [alert our on-call team](${paths.emergency.page()}). That page has the first steps.`,
  [paths.founder]: `${name} was founded by [${founder.name}](${paths.founder}), ${founder.role}.`,
  [paths.services]: `We offer ${serviceLinks.join(", ")}.`,
};

export async function readFacts(runtime: Runtime): Promise<Facts> {
  const stored = await Promise.all(declared(runtime, "facts").map((read) => read(runtime.publicDb)));
  return Object.assign({}, ofTheFirm, ...stored);
}
