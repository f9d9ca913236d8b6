// Money is a whole number of minor units and a currency. Nothing here does arithmetic on a fraction.
import * as z from "zod/mini";

export const mostMinorUnits = 1_000_000_000_000;

const invalidCurrency = "Currency must be a three-letter code, such as GBP";

export const isCurrency = (code: string): boolean => Intl.supportedValuesOf("currency").includes(code);

export const currencyCode = z
  .string(invalidCurrency)
  .check(z.trim(), z.toUpperCase(), z.refine(isCurrency, invalidCurrency));

const formatOf = (currency: string) => new Intl.NumberFormat("en-GB", { style: "currency", currency });

/** A yen has no minor unit and a dinar has a thousand, so the currency says where the point goes. */
export const decimalsOf = (currency: string): number =>
  formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2;

export const money = (amountMinor: number, currency: string): string =>
  formatOf(currency).format(`${amountMinor}e-${decimalsOf(currency)}` as `${number}`);

/** One for each currency, since they cannot be added. */
export const amountsIn = (sums: Record<string, number>): string[] =>
  Object.keys(sums)
    .sort()
    .map((currency) => money(sums[currency] ?? 0, currency));

/** 1250.5 with two decimals is 125050. Nothing if it is no number, or has more decimals than that. */
export function scaled(amount: string | number, decimals: number): number | undefined {
  const [, sign, whole = "", fraction = ""] = /^(-?)(\d*)(?:\.(\d*?)0*)?$/.exec(String(amount).trim()) ?? [];
  if (!/\d/.test(String(amount)) || sign === undefined || fraction.length > decimals) return undefined;
  return Number(`${sign}0${whole}${fraction.padEnd(decimals, "0")}`) || 0;
}

/** As a number field holds it. */
export const inMajorUnits = (amountMinor: number, currency: string): string =>
  (amountMinor / 10 ** decimalsOf(currency)).toFixed(decimalsOf(currency));

/** A half goes away from zero. */
export function rounded(numerator: bigint, denominator: bigint): number {
  const half = (numerator < 0n ? -denominator : denominator) / 2n;
  return Number((numerator + half) / denominator);
}

/** For a form, in which an amount is typed in major units. It adds an issue at `path` for one that cannot be held. */
export function typedAmount(
  typed: string,
  currency: string,
  { issues }: { issues: z.core.$ZodRawIssue[] },
  path: PropertyKey[],
): number {
  const decimals = decimalsOf(currency);
  const minor = scaled(typed || 0, decimals);
  if (minor !== undefined && Math.abs(minor) <= mostMinorUnits) return minor;
  const message =
    minor !== undefined
      ? "This amount is too large"
      : decimals
        ? `${currency} has ${decimals} decimals at most`
        : `${currency} has no decimals`;
  issues.push({ code: "custom", message, path, input: typed });
  return 0;
}
