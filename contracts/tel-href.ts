/** The "(0)" of "+44 (0)20" is not dialled. */
export const telHref = (number: string): string => `tel:${number.replace(/(?<=^\+\d+ ?)\(0\)|[^\d+]/g, "")}`;

/** Encoded, since an address may hold characters that would add fields to the link. */
export const mailHref = (address: string): string =>
  `mailto:${encodeURIComponent(address).replace("%40", "@")}`;
