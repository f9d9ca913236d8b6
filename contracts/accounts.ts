import * as z from "zod/mini";
import { email, form, optionalText, password, requiredText, token } from "./fields.ts";
import { limits, minimumPassword } from "./limits.ts";
import { listQuerySchema } from "./lists.ts";
import { assertion } from "./passkeys.ts";
import { roles, teamRoles } from "./roles.ts";

const fullName = requiredText("Full name", { min: 2, max: limits.name, missing: "Full name is required" });

/** From an authenticator app, or a recovery code. Whether one is needed depends on the account. */
const code = optionalText("Code", limits.code);

export const loginSchema = form({ email, password: password(minimumPassword.member), code });
export type Login = z.output<typeof loginSchema>;

export const registerSchema = form({
  fullName,
  email,
  password: password(minimumPassword.member),
  confirmPassword: password(minimumPassword.member),
}).check(
  z.refine((values) => values.password === values.confirmPassword, {
    path: ["confirmPassword"],
    error: "Passwords do not match",
  }),
);
export type Registration = z.output<typeof registerSchema>;

export const setupSchema = form({
  token: requiredText("Set-up token", { min: 1, max: limits.token, missing: "Set-up token is required" }),
  fullName,
  email,
  password: password(minimumPassword.staff),
});
export type Setup = z.output<typeof setupSchema>;

export const forgotSchema = form({ email });

/** The name counts only where the reset starts an unverified account afresh. The page then insists on one. */
export const resetSchema = (minimum: number, { needsName = false } = {}) =>
  form({
    token,
    password: password(minimum),
    fullName: needsName ? fullName : optionalText("Full name", limits.name),
  });
export type Reset = z.output<ReturnType<typeof resetSchema>>;

export const nameSchema = form({ fullName });

const noPassword = "Enter your current password";
export const proof = {
  password: z
    .string(noPassword)
    .check(
      z.minLength(1, noPassword),
      z.maxLength(limits.password, `Password must be at most ${limits.password} characters`),
    ),
  code,
  /** In place of a code. */
  passkey: z.optional(assertion),
};

/** What a change to how someone signs in must come with. */
export const proofSchema = form(proof);
export type Proof = z.output<typeof proofSchema>;

export const passwordOnlySchema = form({ password: proof.password });

export const emailChangeSchema = form({ email, ...proof });
export type EmailChange = z.output<typeof emailChangeSchema>;

export const passwordChangeSchema = (minimum: number) => form({ newPassword: password(minimum), ...proof });
export type PasswordChange = z.output<ReturnType<typeof passwordChangeSchema>>;

export const firstCodeSchema = form({
  code: requiredText("Code", { min: 1, max: limits.code, missing: "Enter the code that your app shows" }),
});

export const inviteSchema = form({ email, role: z.enum(teamRoles, "Role must be editor, staff or owner") });
export type Invite = z.output<typeof inviteSchema>;

export const acceptanceSchema = form({ token, fullName, password: password(minimumPassword.staff) });
export type Acceptance = z.output<typeof acceptanceSchema>;

const handOverMessage = "bookings must be share, unassign, cancel or the id of a colleague";

/** What becomes of the consultations that someone who leaves the team has yet to hold. */
export const leavingSchema = z.object({
  bookings: z.optional(
    z.union([z.enum(["share", "unassign", "cancel"]), z.uuid(handOverMessage)], handOverMessage),
  ),
});

export const roleSchema = form({
  role: z.enum(roles, "Role must be member, editor, staff or owner"),
  ...leavingSchema.shape,
});

export const peopleQuerySchema = z.extend(listQuerySchema, {
  group: z.optional(z.enum(["team", "members"], "Group must be team or members")),
});

export const policySchema = form({
  passkeysRequired: z.boolean("passkeysRequired must be true or false"),
  ...proof,
});
export type PolicyChange = z.output<typeof policySchema>;
