// Prints a link with which a locked-out owner chooses a new password and loses their second factor.
// It needs no mail and no secret of the site's: only the right to write to its database.
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { email as addressSchema } from "../contracts/fields.ts";
import { linkHours, linkLifetime } from "../contracts/link-lifetimes.ts";
import { paths } from "../contracts/paths.ts";
import { newId } from "../worker/platform/db/columns.ts";
import { sha256 } from "../worker/platform/digests.ts";
import { stop } from "./lib/run.ts";
import { siteOrigin } from "./lib/site-origin.ts";
import { readWranglerConfig } from "./lib/wrangler-config.ts";
import { localSite } from "./local/settings.ts";

const usage = "Usage: npm run recover-owner -- <email> [--remote]";

function target(remote: boolean): { siteUrl: string; flags: string[] } {
  if (remote) {
    return {
      siteUrl: siteOrigin(process.env.SITE_URL || readWranglerConfig().vars.SITE_URL),
      flags: ["--remote"],
    };
  }
  const { stateDir, settings } = localSite();
  const config = join(stateDir, "wrangler.json");
  if (!existsSync(config))
    stop(`There is no local site in ${stateDir}. Set STATE_DIR, or add --remote for the deployed one.`);
  return { siteUrl: settings.SITE_URL, flags: ["--local", "--config", config, "--persist-to", stateDir] };
}

function execute<Row>(flags: string[], sql: string): Row[] {
  const wrangler = ["node_modules/wrangler/wrangler-dist/cli.js", "d1", "execute", "DB", ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...wrangler, "--json", "--command", sql], {
    encoding: "utf8",
  });
  if (status !== 0) stop(`${stdout}${stderr}\nWrangler could not query the database.`);
  return JSON.parse(stdout)[0].results;
}

/** Wrangler's command line binds no values. */
const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

const args = process.argv.slice(2);
const [email, ...extra] = args.filter((arg) => arg !== "--remote");
if (!email || email.startsWith("--") || extra.length > 0) stop(usage);
const { siteUrl, flags } = target(args.includes("--remote"));

const owners = execute<{ id: string; email: string }>(
  flags,
  "select id, email from users where role = 'owner'",
);
if (owners.length === 0) stop(`This site has no owner yet. Create the first at ${siteUrl}${paths.setup()}.`);
const owner = owners.find((row) => row.email === addressSchema.safeParse(email).data);
if (!owner) stop(`${email} is not an owner. The owners are: ${owners.map((row) => row.email).join(", ")}.`);

const token = randomBytes(32).toString("base64url");
const now = Date.now();
execute(
  flags,
  `delete from account_links where user_id = ${quoted(owner.id)} and purpose = 'recovery';
   insert into account_links (token_hash, purpose, user_id, email, expires_at) values
     (${quoted(sha256(token))}, 'recovery', ${quoted(owner.id)}, ${quoted(owner.email)}, ${now + linkHours.recovery * 3_600_000});
   insert into audit_log (id, created_at, action, subject_id) values
     (${quoted(newId())}, ${now}, 'owner.recovery_issued', ${quoted(owner.id)})`,
);

console.log(`Open this link within ${linkLifetime("recovery")} to choose a new password for ${owner.email}.
Using it removes that account's authenticator app and passkeys, and ends its sessions. Until then nothing changes.

  ${siteUrl}${paths.reset(token)}
`);
