import * as z from "zod/mini";
import { calendarDay, email, form, optional, optionalText, reference } from "./fields.ts";
import { limits } from "./limits.ts";
import { listQuerySchema } from "./lists.ts";
import { line } from "./site-fields.ts";

const notADomain = "Domain must be the part of an address after its @, such as example.com";

export const companySchema = form({
  name: line("Name", limits.company),
  /** Only ever a hint to staff. */
  domain: optional(
    z.pipe(
      z.string(notADomain).check(z.trim()),
      z.transform((typed, context) => {
        const { data } = email.safeParse(`a@${typed.replace(/^(https?:\/\/)?(www\.|.*@)?|\/$/gi, "")}`);
        if (!data) context.issues.push({ code: "custom", message: notADomain, input: typed });
        return data?.slice(2) ?? "";
      }),
    ),
  ),
});
export type CompanyInput = z.output<typeof companySchema>;
export const companyChangeSchema = z.partial(companySchema);

export const memberSchema = form({ email });

/** For a list that can be narrowed to one company. */
export const ofCompanySchema = z.extend(listQuerySchema, { companyId: z.optional(reference("company")) });

export const engagementStatusNames = {
  planned: "Planned",
  active: "In progress",
  remediation: "Being fixed",
  complete: "Complete",
} as const;
export type EngagementStatus = keyof typeof engagementStatusNames;
export const engagementStatuses = Object.keys(engagementStatusNames) as [
  EngagementStatus,
  ...EngagementStatus[],
];

const status = z.enum(engagementStatuses, `Status must be one of ${engagementStatuses.join(", ")}`);
const engagementFields = {
  title: line("Title", limits.title),
  scope: optionalText("Scope", limits.message),
  startsOn: optional(calendarDay),
  endsOn: optional(calendarDay),
  consultantId: reference("consultant"),
};

export const engagementSchema = form({
  ...engagementFields,
  status: z._default(status, "planned"),
  companyId: z.uuid("Choose a company"),
});
export type EngagementInput = z.output<typeof engagementSchema>;

/** Its company never changes, or its findings would go to another. */
export const engagementChangeSchema = z.partial(form({ ...engagementFields, status }));
export type EngagementChange = z.output<typeof engagementChangeSchema>;

export const engagementQuerySchema = z.extend(ofCompanySchema, {
  /** `retest` is any that has a finding waiting for one. */
  status: z.optional(
    optional(
      z.enum(
        [...engagementStatuses, "retest"],
        `Status must be retest, or one of ${engagementStatuses.join(", ")}`,
      ),
    ),
  ),
});

export const fileQuerySchema = z.object({
  name: line("The file's name", limits.fileName),
  /** The last day on which it can be downloaded. */
  expiresOn: z.optional(optional(calendarDay)),
});
export const fileChangeSchema = form({ expiresOn: optional(calendarDay) });
