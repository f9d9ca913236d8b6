import type { Firm } from "#contracts/firm.ts";
import { brand } from "./brand.ts";

const { claims, badges, skills, founder } = brand;

/** What the site says of the firm that no one has yet confirmed to be true. */
export const unconfirmedAssertions: string[] = [
  ...claims.map((claim) => ({ ...claim, label: `${claim.value} ${claim.label}` })),
  ...badges,
  ...skills,
  { ...founder, label: `The founder's profile (${founder.name})` },
  ...founder.badges,
  ...founder.certifications.map((certification) => ({ ...certification, label: certification.name })),
].flatMap(({ confirmed, label }) => (confirmed ? [] : [label]));

export const placeholderName = /\bKeelward\b/i;

const isMadeUp = (text: string | null): boolean =>
  /[@/.]example\.com\b|\b1 Example Street\b|20 ?7946 ?0123/i.test(text ?? "");

/** What the firm's record still has of the placeholder's. */
export function placeholderFacts(firm: Firm): string[] {
  const { name, shortName, legalName, phone, email, privacyEmail, securityEmail, offices, social } = firm;
  const keepsMark = !firm.logo && firm.logoLayout !== "name-only" && brand.logo.startsWith("M4 3h24v5H4z");
  return [
    ...[...new Set([name, shortName])]
      .filter((each) => placeholderName.test(each))
      .map((each) => `The name ${each}`),
    ...(placeholderName.test(legalName) ? [`The legal name ${legalName}, which an owner can change`] : []),
    ...(keepsMark ? ["The sample logo"] : []),
    ...[
      phone,
      email,
      privacyEmail,
      securityEmail,
      ...offices.map(({ address }) => address.replaceAll("\n", ", ")),
    ].filter(isMadeUp),
    ...social.filter(({ url }) => isMadeUp(url)).map(({ network }) => `The link to ${network}`),
  ];
}
