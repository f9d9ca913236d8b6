import * as z from "zod/mini";
import { form, optional, optionalText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { line } from "./site-fields.ts";

export const severityNames = {
  critical: "Critical",
  high: "High",
  medium: "Medium",
  low: "Low",
  info: "Informational",
} as const;
export type Severity = keyof typeof severityNames;
export const severities = Object.keys(severityNames) as [Severity, ...Severity[]];

export const findingStatusNames = {
  open: "Open",
  fixed: "Marked fixed",
  retest: "Retest requested",
  accepted: "Risk accepted",
  confirmed: "Confirmed fixed",
} as const;
export type FindingStatus = keyof typeof findingStatusNames;
export const findingStatuses = Object.keys(findingStatusNames) as [FindingStatus, ...FindingStatus[]];

/** A client's word that it is fixed does not close it. */
export const countsAsOpen = (status: FindingStatus): boolean =>
  status !== "accepted" && status !== "confirmed";

/** Where each side may take a finding from where it is. */
export function movesFrom(status: FindingStatus, side: "client" | "staff"): FindingStatus[] {
  const allowed: FindingStatus[] =
    side === "staff" ? ["confirmed", "open"] : ["fixed", "retest", "accepted", "open"];
  return side === "client" && status === "confirmed" ? [] : allowed.filter((other) => other !== status);
}

export const findingBytes = 256 * 1024;

export const findingSchema = form({
  title: line("Title", limits.title),
  /** Left out, it follows from the vector's score. */
  severity: optional(z.enum(severities, `Severity must be one of ${severities.join(", ")}`)),
  cvssVector: optionalText("CVSS vector", 300),
  asset: optionalText("Asset", 2000),
  description: optionalText("Description", limits.findingText),
  advice: optionalText("Advice", limits.findingText),
});
export type FindingInput = z.output<typeof findingSchema>;

export const revisedFindingSchema = z.extend(findingSchema, { version });

export const releaseSchema = form({
  ids: z
    .array(z.uuid("ids must be those of findings"), "ids must be a list")
    .check(
      z.minLength(1, "Choose at least one finding"),
      z.maxLength(limits.findings, `At most ${limits.findings} can be released`),
    ),
});

const status = z.enum(findingStatuses, `Status must be one of ${findingStatuses.join(", ")}`);

export const findingEventSchema = form({
  status: optional(status),
  /** The status that the sender saw. With it, a change that someone has overtaken is refused. */
  from: optional(status),
  comment: optionalText("Comment", limits.question),
}).check(
  z.refine(({ status, comment }) => Boolean(status || comment), {
    path: ["comment"],
    error: "Write a comment, or choose a new status",
  }),
);
export type FindingEvent = z.output<typeof findingEventSchema>;
