// Answers and bounces come back by routes that a deploy does not make, since they change the firm's mail records.
import { ifValid, replySettings } from "../../worker/platform/settings.ts";
import type { Account } from "../cloudflare/account.ts";
import { findZone } from "../cloudflare/zones.ts";
import { readWranglerConfig } from "../lib/wrangler-config.ts";
import type { Findings } from "./findings.ts";
import type { Settings } from "./settings.ts";

const config = readWranglerConfig();

interface Rule {
  enabled: boolean;
  matchers: { value?: string }[];
  actions: { type: string; value?: string[] }[];
}

export async function checkReplyRouting(
  account: Account,
  { vars }: Settings,
  findings: Findings,
): Promise<void> {
  const address = ifValid(replySettings, vars)?.REPLY_ADDRESS?.toLowerCase();
  if (!address)
    return void findings.notes.push(
      "REPLY_ADDRESS is not set, so answers go to their writer's mailbox, where the desk cannot see them.",
    );
  const domain = address.replace(/.*@/, "");
  const zone = await findZone(account, domain);
  const lost = (step: string): number => findings.spoils.push(`Answers will bounce until you ${step}`);
  if (!zone) return void lost(`put REPLY_ADDRESS on one of the account's zones: ${domain} is in none.`);
  if (domain === zone.name)
    findings.notes.push(
      `Email Routing on ${domain} itself takes over its MX records. Put REPLY_ADDRESS on a subdomain, such as reply.${domain}.`,
    );
  const routing = await account.zones<{ enabled: boolean; support_subaddress?: boolean }>(
    `/${zone.id}/email/routing`,
  );
  if (!routing.enabled) lost(`add ${domain} under Email Routing.`);
  if (!routing.support_subaddress) lost("switch on Subaddressing, in Email Routing's settings.");
  const rules = await account.zones<Rule[]>(`/${zone.id}/email/routing/rules?per_page=50`);
  const isOurs = ({ enabled, matchers, actions }: Rule): boolean =>
    enabled &&
    matchers.some(({ value }) => value?.toLowerCase() === address) &&
    actions.some(({ type, value }) => type === "worker" && value?.includes(config.name));
  if (!rules.some(isOurs))
    lost(`add an Email Routing rule that sends ${address} to the Worker "${config.name}", once that exists.`);
}

export async function checkBounceEvents(
  account: Account,
  { vars, secrets }: Settings,
  onWorker: string[],
  findings: Findings,
): Promise<void> {
  const has = (name: string): boolean => name in secrets || onWorker.includes(name);
  if (has("RESEND_API_KEY") && !has("RESEND_WEBHOOK_SECRET"))
    findings.notes.push(
      `Resend's bounces and complaints are not read. Add a webhook there for ${vars.SITE_URL?.replace(/\/$/, "")}/api/hooks/resend, and deploy with its RESEND_WEBHOOK_SECRET.`,
    );
  if (vars.MAIL_PROVIDER !== "cloudflare") return;
  const name = config.queues.consumers.find(({ queue }) => queue.endsWith("-mail-events"))?.queue;
  const { result } = await account.ask<{ queue_name: string; queue_id: string }[]>(`/queues?name=${name}`);
  const id = result.find(({ queue_name }) => queue_name === name)?.queue_id;
  const subscriptions = id
    ? (await account.ask<{ enabled: boolean }[]>(`/event_subscriptions/subscriptions?queue_id=${id}`)).result
    : [];
  if (!subscriptions.some(({ enabled }) => enabled))
    findings.notes.push(
      `Cloudflare's bounces and complaints are not read. Subscribe the queue ${name} to Email Sending's events, as docs/mail.md says.`,
    );
}
