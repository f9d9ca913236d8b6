// A page's text may name a fact of the firm's as {{phone}}, and so follows the firm's record.
import type { Firm } from "./firm.ts";
import { postalAddress } from "./firm-wording.ts";
import { mailHref } from "./tel-href.ts";

export const tokenMeanings = {
  name: "The firm's name",
  legalName: "Its legal name",
  registration: "Its registration",
  blurb: "Its introduction",
  phone: "Its phone number",
  email: "Its email address",
  privacyEmail: "Its address for privacy",
  securityEmail: "Its address for security reports",
  address: "Its postal address",
  hours: "Its opening hours",
  governingLaw: "The governing law",
  supervisoryAuthority: "The supervisory authority",
  heldSpamDays: "Days that spam is kept",
  visitorChatDays: "Days that conversations are kept",
  mailBodyDays: "Days that mail is kept",
  idleLeadMonths: "Months that idle leads are kept",
  updated: "The day on which this page or the legal details last changed",
} as const;
type Token = keyof typeof tokenMeanings;

export interface TokenSources {
  firm: Firm;
  /** When the page was last published, as an ISO time. */
  publishedAt?: string | null;
  turnstile?: boolean;
}

function meaningOf(token: Token, { firm, publishedAt }: TokenSources): string {
  if (token === "address") return postalAddress(firm);
  if (token !== "updated") return String(firm[token] ?? "");
  const day = [firm.legalChangedOn, publishedAt?.slice(0, 10) ?? ""].sort().at(-1) ?? "";
  return new Date(day).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}

const token = /(mailto:)?\{\{(\w+)\}\}/g;
const isToken = (name: string): name is Token => Object.hasOwn(tokenMeanings, name);

export const fillText = (text: string, sources: TokenSources): string =>
  text.replace(token, (whole, scheme = "", name: string) =>
    isToken(name) ? scheme + meaningOf(name, sources) : whole,
  );

/** A value is only ever words. A paragraph that starts with a condition, such as {{ifTurnstile}}, shows only where that holds. */
export function fillMarkdown(source: string, sources: TokenSources): string {
  const { countVisits } = sources.firm;
  const holds = { Turnstile: sources.turnstile, Counting: countVisits, NotCounting: !countVisits };
  return source
    .replace(
      /^\{\{if(Turnstile|Counting|NotCounting)\}\} ?(.*)$/gm,
      (_, condition: keyof typeof holds, paragraph: string) => (holds[condition] ? paragraph : ""),
    )
    .replace(token, (whole, scheme = "", name: string) => {
      if (!isToken(name)) return whole;
      const value = meaningOf(name, sources);
      const words = value.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, "\\$&");
      if (!/email$/i.test(name)) return scheme + words;
      const address = mailHref(value);
      return scheme ? address : `[${words}](${address})`;
    });
}
