import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unconfirmedAssertions } from "../../content/assertions.ts";
import { settingNames, settingProblems } from "../../worker/platform/settings.ts";
import { locationProblems } from "../cloudflare/location.ts";
import { readWranglerConfig } from "../lib/wrangler-config.ts";

// A group of settings makes itself known when its file is loaded.
for (const file of globSync("worker/**/{settings,page-options}.ts")) await import(pathToFileURL(file).href);

const isSecret = (name: string): boolean => /SECRET|TOKEN|API_KEY/.test(name);

export const secretNames = settingNames().filter(isSecret);

/** The deploy makes these when they are missing. */
const generated = ["SESSION_SECRET", "DATA_SECRET"];

export interface Settings {
  vars: Record<string, string>;
  secrets: Record<string, string>;
  /** The vars that came from the environment, where a plain `wrangler deploy` would not look. */
  overridden: string[];
}

/** wrangler.toml's vars, each overridden by an environment variable of the same name. */
export function readSettings(preview: boolean): Settings {
  const given = settingNames().flatMap((name) =>
    process.env[name] ? [[name, process.env[name]] as const] : [],
  );
  const overrides = Object.fromEntries(given.filter(([name]) => !isSecret(name)));
  return {
    vars: { ...readWranglerConfig().vars, ...overrides, ...(preview && { NOINDEX: "true" }) },
    secrets: Object.fromEntries(given.filter(([name]) => isSecret(name))),
    overridden: Object.keys(overrides),
  };
}

function isLocal(address: string): boolean {
  return /^(.+\.)?localhost$|^127\.|^\[::1\]$/.test(URL.parse(address)?.hostname ?? "");
}

/** `wrong` needs correcting. `unset` is blank or still the example, which a dry run can do without. */
export function checkSettings({ vars, secrets }: Settings, workerSecrets: string[] = []) {
  const env = { ...vars, ...secrets };
  const wrong = [...locationProblems];
  const unset: string[] = [];
  for (const { name, problem } of settingProblems(env)) {
    const isProvided = [...generated, ...workerSecrets].includes(name) && !env[name];
    if (!isProvided) (env[name] || name === "SITE_URL" ? wrong : unset).push(`${name} ${problem}`);
  }

  for (const [name, value] of Object.entries(vars)) {
    if (isSecret(name)) wrong.push(`${name} is a secret: move it from wrangler.toml to the environment`);
    else if (!settingNames().includes(name)) wrong.push(`${name} in wrangler.toml is not a setting`);
    else if (name.endsWith("_URL") && isLocal(value))
      wrong.push(`${name} is on this machine, out of Cloudflare's reach`);
    else if (/[./@]example\.com\b(?!\.)/.test(value)) unset.push(`${name} is still on example.com`);
  }
  if (/^http:/i.test(vars.SITE_URL ?? "")) wrong.push("SITE_URL must be an https address");
  if (vars.MAIL_PROVIDER === "local")
    wrong.push("MAIL_PROVIDER must be cloudflare or resend, since local sends nothing");
  if (secrets.SETUP_TOKEN && secrets.SETUP_TOKEN.length < 16)
    wrong.push("SETUP_TOKEN must be at least 16 characters");
  return { wrong, unset };
}

export const listed = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines.map((line) => `  - ${line}`)].join("\n")] : [];

export const placeholderObjections = (): string[] =>
  listed(
    "Confirm or remove each of these in content/brand.ts. Or add --edit-in-admin if the owner does that in the admin area, or --preview to deploy unindexed:",
    unconfirmedAssertions,
  );
