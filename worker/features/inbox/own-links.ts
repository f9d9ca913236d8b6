// An answer quotes our mail, and with it the links that accept a proposal or cancel a booking.
// They are for their recipient alone, so whoever reads the inbox gets them without their secret.

/** A quoted line may be broken anywhere, by a mail client or by quoted-printable. */
const lineBreak = String.raw`(?:[ =]?\r?\n[>| \t]{0,20})?`;
const letter = String.raw`(?:${lineBreak}[\w-])`;
const spelled = (word: string): string =>
  [...word].map((character) => character.replace(/\W/, "\\$&")).join(lineBreak);

// A link scanner keeps the host and encodes the rest, with `%` or `-`, and a second scanner encodes that.
const hostStarts = "(?<=^|[^a-z]|2F)";
const path = String.raw`(?:${lineBreak}[^\s>|=]){0,200}?${lineBreak}`;
const equals = `${lineBreak}(?:[=%]|-(?:25)*3D)`;

/** Up to two ids and a signature of 43 letters, and then whatever an encoding has made it longer by. */
const token = String.raw`(?:${letter}{1,60}${lineBreak}[.%]){0,2}${letter}{43}[\w%-]*`;

export function withoutOwnTokens(text: string, siteUrl: string): string {
  const start = `${hostStarts}${spelled(new URL(siteUrl).hostname)}${path}${spelled("token")}`;
  return text.replace(new RegExp(`(${start})${equals}${token}`, "gi"), "$1=[removed]");
}
