import type { Firm } from "#contracts/firm.ts";
import { brand } from "./brand.ts";
import { legalTerms } from "./legal/terms.ts";

const inFull = (hex: string): string => (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex).toLowerCase();

/** The grounds that the two accents must be read on. */
export const grounds = { accent: inFull(brand.colours.ink), accentOnLight: "#ffffff" };

/** The firm's record until staff save their own. */
export const defaultFirm: Firm = {
  name: brand.name,
  shortName: brand.shortName,
  tagline: brand.tagline,
  blurb: brand.blurb,
  logo: null,
  logoLayout: "with-name",
  logoOnWhite: false,
  accent: inFull(brand.colours.accent),
  accentOnLight: inFull(brand.colours.accentOnLight),
  phone: brand.phone,
  emergencyPhone: null,
  email: brand.email.general,
  privacyEmail: brand.email.privacy,
  securityEmail: brand.email.security,
  offices: [{ name: null, address: brand.postalAddress.join("\n"), phone: null }],
  hours: null,
  timeZone: brand.timeZone,
  social: brand.social,
  legalName: brand.legalName,
  registration: null,
  governingLaw: legalTerms.governingLaw,
  supervisoryAuthority: legalTerms.supervisoryAuthority,
  heldSpamDays: legalTerms.retentionDays.heldSpam,
  visitorChatDays: legalTerms.retentionDays.visitorChats,
  mailBodyDays: legalTerms.retentionDays.mailBodies,
  idleLeadMonths: legalTerms.idleLeadMonths,
  countVisits: true,
  legalChangedOn: legalTerms.lastUpdated,
};
