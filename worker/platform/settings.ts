import * as z from "zod/mini";
import { email, optional } from "#contracts/fields.ts";
import { Failure } from "./failure.ts";

export const webAddress = z.url({ protocol: /^https?$/, error: "must be an http or https address" });
const secret = (min: number) =>
  z.string("is not set").check(z.minLength(min, `must be at least ${min} characters`));

const siteSchema = z.object({
  SITE_URL: z.pipe(
    webAddress,
    z.transform((url) => new URL(url).origin),
  ),
  // Read these four through `keys.ts`, which knows which is in use during a rotation.
  SESSION_SECRET: secret(32),
  DATA_SECRET: secret(32),
  NEXT_SESSION_SECRET: optional(secret(32)),
  NEXT_DATA_SECRET: optional(secret(32)),
  SETUP_TOKEN: optional(z.string()),
  /** On unless it is switched off, so that leaving it out cannot weaken a site. */
  REQUIRE_STAFF_MFA: z.pipe(
    z.optional(z.literal(["true", "false", "", true, false], "must be true or false")),
    z.transform((value) => String(value) !== "false"),
  ),
});

const address = z.pipe(
  z.string("is not set").check(z.trim(), z.minLength(1, "is not set")),
  z.string().check(
    z.refine((value) => email.safeParse(value).success, "must be one email address"),
    z.overwrite((value) => (/\P{ASCII}/u.test(value) ? (email.safeParse(value).data ?? value) : value)),
  ),
);

/** `Name <address>` or a bare address. */
const sender = z.pipe(
  z.pipe(
    z.string("is not set"),
    z.transform((value) => {
      const [, name, inBrackets] = /^\s*"?([^"<>\r\n]*?)"?\s*<([^<>]+)>\s*$/.exec(value) ?? [];
      return { name: name ?? "", email: inBrackets ?? value };
    }),
  ),
  z.object({ name: z.string(), email: address }),
);

const mailSchema = z.object({
  MAIL_PROVIDER: z.enum(["local", "cloudflare", "resend"], "must be local, cloudflare or resend"),
  MAIL_FROM: sender,
});

const resendSchema = z.object({
  RESEND_API_KEY: z.string("is not set").check(z.minLength(1, "is not set")),
  RESEND_URL: optional(webAddress),
});

/** A number from a setting, which arrives as text, or `fallback` when it is blank. */
export function numberSetting(fallback: number, min: number) {
  const message = `must be a number, at least ${min}`;
  return z.pipe(
    z.transform((value: unknown) => (value === undefined || value === "" ? fallback : Number(value))),
    z.number(message).check(z.gte(min, message)),
  );
}

type Env = Record<string, unknown>;

const groups: { schema: z.ZodMiniObject; isNeeded: (env: Env) => boolean }[] = [];

export const settingNames = (): string[] => groups.flatMap(({ schema }) => Object.keys(schema.shape));

/** What is wrong in every group that has been loaded, for the status screen and the deploy script. */
export function settingProblems(env: object): { name: string; problem: string }[] {
  const issues = groups.flatMap(({ schema, isNeeded }) =>
    isNeeded(env as Env) ? (schema.safeParse(env).error?.issues ?? []) : [],
  );
  return issues
    .map(({ path, message }) => ({ name: String(path[0]), problem: message }))
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
}

/** For a caller that must carry on when a group is wrong. */
export function ifValid<T>(group: (env: object) => T, env: object): T | undefined {
  try {
    return group(env);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Parses once for each environment, and names every setting that is wrong. */
export function settingsGroup<T extends z.ZodMiniObject>(
  schema: T,
  isNeeded = (_env: Env): boolean => true,
): (env: object) => z.output<T> {
  groups.push({ schema, isNeeded });
  const parsed = new WeakMap<object, z.util.SafeParseResult<z.output<T>>>();
  return (env) => {
    const result = parsed.get(env) ?? schema.safeParse(env);
    parsed.set(env, result);
    if (result.success) return result.data;
    const problems = result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
    throw new Failure("misconfigured", `The setting ${problems.join("; ")}.`);
  };
}

// Mail has groups of its own, so that a mistake there delays mail but never refuses a lead.
export const siteSettings = settingsGroup(siteSchema);
export const mailSettings = settingsGroup(mailSchema);
export const resendSettings = settingsGroup(
  resendSchema,
  (env) => env.MAIL_PROVIDER === "resend" || Boolean(env.RESEND_API_KEY),
);
/** The requests that the mail provider allows each second. */
export const rateSettings = settingsGroup(z.object({ MAIL_RATE: numberSetting(2, 0.1) }));
export const teamSettings = settingsGroup(z.object({ NOTIFY_EMAIL: address }));

// A mailbox's name has 64 characters, and the signature takes 51.
const replyAddress = address.check(
  z.refine((value) => /^[^@+]{1,13}@/.test(value), "must have at most 13 characters before its @, and no +"),
);
export const replySettings = settingsGroup(z.object({ REPLY_ADDRESS: optional(replyAddress) }));

export const logSettings = settingsGroup(
  z.object({ LOG_REQUESTS: optional(z.enum(["all", "failed"], "must be all or failed")) }),
);

export type SiteSettings = ReturnType<typeof siteSettings>;

/** A public page needs only the site's address, so a wrong secret fails just what reads one. */
export function settingsForPages(env: object): SiteSettings {
  const { data } = z.pick(siteSchema, { SITE_URL: true }).safeParse(env);
  return new Proxy({} as SiteSettings, {
    get: (_, name: keyof SiteSettings) =>
      name === "SITE_URL" && data ? data.SITE_URL : siteSettings(env)[name],
  });
}
