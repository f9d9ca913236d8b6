// An answer quotes our mail, and with it the links that accept a proposal or cancel a booking.
// They are for their recipient alone, so whoever reads the inbox gets them without their secret.

/** A quoted line may be broken anywhere, by a mail client or by quoted-printable. */
const lineBreak = String.raw`(?:[ =]?\r?\n[> ]{0,20})?`;
const letter = String.raw`(?:${lineBreak}[\w-])`;
const spelled = (word: string): string =>
  [...word].map((character) => character.replace(/\W/, "\\$&")).join(lineBreak);

/** Up to two ids, and a signature. An encoded `=` leaves its `3D` before them. */
const token = String.raw`(?:${letter}{1,38}${lineBreak}\.){0,2}${letter}{43}[\w-]{0,2}`;

/** Link scanners keep the host and encode the rest, so `?` and `=` are not looked for as such. */
export function withoutOwnTokens(text: string, siteUrl: string): string {
  const path = String.raw`(?:${lineBreak}[^\s>=]){0,200}?${lineBreak}`;
  const start = `${spelled(new URL(siteUrl).hostname)}${path}${spelled("token")}`;
  return text.replace(new RegExp(`(${start})${lineBreak}[=%-]${token}`, "g"), "$1=[removed]");
}
