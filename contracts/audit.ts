import * as z from "zod/mini";
import { calendarDay } from "./fields.ts";
import { listQuerySchema } from "./lists.ts";

/** How long network addresses, failures and refusals stay in the log. Its trigger has the same number. */
export const auditDays = 90;

export const auditKinds = {
  "sign-ins": "Sign-ins",
  failures: "Failures and refusals",
  access: "Changes of access",
  exports: "Exports, downloads, erasures",
} as const;
export type AuditKind = keyof typeof auditKinds;
const kinds = Object.keys(auditKinds) as AuditKind[];

export const auditQuerySchema = z.extend(listQuerySchema, {
  kind: z.optional(z.enum(kinds, `Kind must be one of ${kinds.join(", ")}`)),
  /** Done by this account, or to it. */
  person: z.optional(z.uuid("Person must be an account's id")),
  /** Days in the firm's zone, both included. */
  from: z.optional(calendarDay),
  to: z.optional(calendarDay),
});
export type AuditQuery = z.output<typeof auditQuerySchema>;
