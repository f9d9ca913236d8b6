import * as z from "zod/mini";
import { calendarDay, form } from "./fields.ts";
import { rankedQuerySchema } from "./lists.ts";

export const groupingNames = {
  campaign: "Campaign",
  source: "Source",
  landing: "Landing page",
  service: "Service",
  publication: "Publication",
} as const;
export type Grouping = keyof typeof groupingNames;

/** A service or a publication is a page, which people read on the way from anywhere. */
export const firstFigure = (by: Grouping): string =>
  by === "service" || by === "publication" ? "Views" : "Visits";

export const trafficNames = {
  page: "Page",
  referrer: "Referring site",
  campaign: "Campaign",
  country: "Country",
  device: "Device",
  form: "Form",
} as const;
export type Traffic = keyof typeof trafficNames;

/** What can be traced to a person. */
export const measureNames = {
  downloads: "Downloads",
  leads: "Leads",
  consultations: "Consultations",
  proposals: "Proposals",
  won: "Deals won",
} as const;
export type Measure = keyof typeof measureNames;
export const measures = Object.keys(measureNames) as Measure[];

export const longestPeriodDays = 3 * 366;

function oneOf<Name extends string>(label: string, names: Record<Name, string>) {
  const values = Object.keys(names) as [Name, ...Name[]];
  return z.enum(values, `${label} must be one of ${values.join(", ")}`);
}

/** Days in the firm's zone, both of which count. Left out, they are the last 30. */
export const periodSchema = z.object({ from: z.optional(calendarDay), to: z.optional(calendarDay) });
export type PeriodQuery = z.output<typeof periodSchema>;

const by = z.optional(oneOf("by", groupingNames));
export const funnelQuerySchema = z.extend(periodSchema, { by });
export const trafficQuerySchema = z.extend(periodSchema, { by: z.optional(oneOf("by", trafficNames)) });

export const behindQuerySchema = z.extend(rankedQuerySchema, {
  ...periodSchema.shape,
  by,
  measure: z.optional(oneOf("measure", measureNames)),
  /** A row's `id`. Left out, it is every row. */
  row: z.optional(z.string("Give one row").check(z.maxLength(2000, "No row has so long an id"))),
});
export type BehindQuery = z.output<typeof behindQuerySchema>;

export const weeklySummarySchema = form({ wanted: z.boolean("wanted must be true or false") });
