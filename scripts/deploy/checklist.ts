import { adminPaths } from "../../contracts/admin-paths.ts";
import { paths } from "../../contracts/paths.ts";
import { mailSettings } from "../../worker/platform/settings.ts";
import { deployedSecretsFile, type Secrets } from "../lib/secrets-file.ts";
import { listed } from "./settings.ts";

/** What a script can neither do nor see. */
export function checklist(
  siteUrl: string,
  vars: Record<string, string>,
  sent: Secrets,
  onWorker: string[],
): string {
  const { MAIL_PROVIDER, MAIL_FROM } = mailSettings(vars);
  const domain = MAIL_FROM.email.split("@")[1];
  const hasResend = sent.RESEND_API_KEY || onWorker.includes("RESEND_API_KEY");
  const owner = sent.SETUP_TOKEN
    ? siteUrl + paths.setup(sent.SETUP_TOKEN)
    : `already set up: sign in at ${siteUrl}${paths.admin}`;
  const steps = [
    MAIL_PROVIDER === "resend"
      ? `Mail DNS: add ${domain} to Resend, and publish the SPF and DKIM records that it gives you.`
      : `Mail DNS: add ${domain} to Cloudflare's Email Sending, which publishes its SPF and DKIM records. Do not choose Email Routing.`,
    `DMARC: the check at ${siteUrl}${paths.securityTools} shows the policy for ${domain}. Read docs/mail.md before you change it.`,
    `Change or remove each placeholder that ${siteUrl}${paths.admin} lists.`,
    `Press Send a test at ${siteUrl}${adminPaths.status}.`,
    hasResend
      ? `Newsletters: ${domain} must be verified with Resend.`
      : "Newsletters need Resend: deploy again with RESEND_API_KEY set.",
    sent.DATA_SECRET
      ? `Copy DATA_SECRET from ${deployedSecretsFile()} to a password manager. Backups need it.`
      : "Make sure that someone has DATA_SECRET, which was left as it is. Backups need it.",
    `Point a monitor at ${siteUrl}/api/health/outbox, and schedule \`npm run backup -- --remote\`.`,
  ];
  return `
  Site         ${siteUrl}${vars.NOINDEX === "true" ? " (noindex)" : ""}
  First owner  ${owner}

${listed("Check by hand:", steps)}`;
}
