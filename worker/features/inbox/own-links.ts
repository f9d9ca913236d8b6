// An answer quotes our mail, and with it the links that accept a proposal or cancel a booking.
// They are for their recipient alone, so whoever reads the inbox gets them without their secret.

/** A quoted line may be broken anywhere, by a mail client or by quoted-printable. */
const lineBreak = String.raw`(?:[ =]?\r?\n[>| \t]{0,20})?`;
const letter = String.raw`(?:${lineBreak}[\w-])`;

/** A link scanner writes a sign as its code after `%`, `-` or `*`, and the next scanner encodes that in turn. */
const encoded = (sign: string): string => `[%*-](?:25|2A|2D){0,3}${sign.charCodeAt(0).toString(16)}`;
const either = (sign: string): string => `(?:${encoded(sign)}|[${sign}])`;
const spelled = (word: string): string =>
  [...word].map((character) => (/\w/.test(character) ? character : either(character))).join(lineBreak);

const hostStarts = "(?<=^|[^a-z]|[25]F)";
const path = String.raw`(?:${lineBreak}[^\s>|=]){0,200}?${lineBreak}`;

/** Up to two ids and a signature of 43 letters, and then whatever an encoding has made it longer by. */
const token = String.raw`(?:${letter}{1,80}${lineBreak}${either(".")}){0,2}${letter}{43}[\w%*-]*`;

export function withoutOwnTokens(text: string, siteUrl: string): string {
  const start = `${hostStarts}${spelled(new URL(siteUrl).hostname)}${path}${spelled("token")}`;
  return text.replace(new RegExp(`(${start})${lineBreak}${either("=")}${token}`, "gi"), "$1=[removed]");
}
