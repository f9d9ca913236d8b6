import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brand } from "../../content/brand.ts";
import { stop } from "../lib/run.ts";
import { siteOrigin } from "../lib/site-origin.ts";

export interface LocalSite {
  port: number;
  /** Where it listens, which is also SITE_URL unless that was overridden. */
  url: string;
  stateDir: string;
  settings: Record<string, string> & { SITE_URL: string; SETUP_TOKEN: string; MAIL_PROVIDER: string };
}

/** Made once for each state folder, so that sessions and the set-up link survive a restart. */
function localSecrets(stateDir: string): Record<"SESSION_SECRET" | "DATA_SECRET" | "SETUP_TOKEN", string> {
  const file = join(stateDir, "secrets.json");
  if (!existsSync(file)) {
    const random = (): string => randomBytes(32).toString("base64url");
    mkdirSync(stateDir, { recursive: true });
    writeFileSync(
      file,
      JSON.stringify({ SESSION_SECRET: random(), DATA_SECRET: random(), SETUP_TOKEN: random() }),
      { mode: 0o600 },
    );
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Local defaults, each overridden by an environment variable of the same name. */
export function localSite(env: NodeJS.ProcessEnv = process.env): LocalSite {
  const port = Number(env.PORT || 8787);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    stop(`PORT must be from 1 to 65535, not "${env.PORT}".`);
  const url = `http://localhost:${port}`;
  const stateDir = resolve(env.STATE_DIR || ".wrangler/state");
  const defaults = {
    NEXT_SESSION_SECRET: "",
    NEXT_DATA_SECRET: "",
    ...localSecrets(stateDir),
    SITE_URL: url,
    REQUIRE_STAFF_MFA: "false",
    MAIL_PROVIDER: "local",
    MAIL_FROM: brand.email.general,
    NOTIFY_EMAIL: brand.email.general,
    RESEND_API_KEY: "",
    RESEND_URL: "",
    RESEND_WEBHOOK_SECRET: "",
    REPLY_ADDRESS: "",
    MAIL_RATE: env.MAIL_PROVIDER && env.MAIL_PROVIDER !== "local" ? "2" : "100",
    LEAD_MAILS_PER_HOUR: "",
    LOG_REQUESTS: "",
    NOINDEX: "",
    TURNSTILE_SITE_KEY: "",
    TURNSTILE_SECRET_KEY: "",
    TURNSTILE_URL: "",
    DOH_URL: "",
    AI_MODEL: "",
    AI_URL: "",
    AI_DAILY_BUDGET: "",
    AI_TIMEOUT_SECONDS: "",
  };
  const overrides = Object.entries(env).filter(([name]) => name in defaults);
  const settings = { ...defaults, ...Object.fromEntries(overrides) };
  return { port, url, stateDir, settings: { ...settings, SITE_URL: siteOrigin(settings.SITE_URL) } };
}
