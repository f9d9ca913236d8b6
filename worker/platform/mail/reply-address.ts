// An answer proves which mail it answers by the address that it comes to: desk+<the mail's id><a signature>@….
import { replyTagIn } from "#contracts/inbox.ts";
import { sameSecret } from "../digests.ts";
import { dataSecrets } from "../keys.ts";
import type { Runtime } from "../runtime.ts";
import { ifValid, replySettings } from "../settings.ts";
import { linkSignature } from "../tokens.ts";

/** Base 36, since a mail server may change the case of an address. */
const inLetters = (hex: string, length: number): string =>
  BigInt(`0x${hex}`).toString(36).padStart(length, "0");
const lengths = { id: 25, signature: 25 };

function tagFor(secret: string, outboxId: string): string {
  const mac = linkSignature(secret, "reply", outboxId);
  return (
    inLetters(outboxId.replaceAll("-", ""), lengths.id) +
    inLetters(mac.toString("hex", 0, 16), lengths.signature)
  );
}

/** A wrong setting counts as none, so that answers still reach someone. */
export const replyMailbox = ({ env }: Runtime): string | null =>
  ifValid(replySettings, env)?.REPLY_ADDRESS ?? null;

export const replyAddressFor = (runtime: Runtime, outboxId: string): string | undefined =>
  replyMailbox(runtime)?.replace("@", `+${tagFor(dataSecrets(runtime.settings)[0], outboxId)}@`);

/** The outbox row that an address names, if its signature is right. Only the tag counts, so the setting can change. */
export function answeredMail(runtime: Runtime, address: string): string | undefined {
  const tag = replyTagIn(address);
  if (!tag) return undefined;
  const number = [...tag.slice(0, lengths.id)].reduce(
    (sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)),
    0n,
  );
  const id = number
    .toString(16)
    .padStart(32, "0")
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  return dataSecrets(runtime.settings).some((secret) => sameSecret(tag, tagFor(secret, id))) ? id : undefined;
}
