import { v5 } from "uuid";
import * as z from "zod/mini";
import { Failure } from "./failure.ts";
import type { Sender } from "./idempotency/submit-once.ts";
import { logError } from "./log.ts";
import { pageOptions, verifierSettings } from "./page-options.ts";
import type { Runtime } from "./runtime.ts";
import { firm } from "./site.ts";

type Claim = Pick<Sender, "turnstileToken" | "idempotencyKey">;

const longestToken = 2048;
const timeoutMs = 5000;
const verdictSchema = z.object({ success: z.boolean(), "error-codes": z.optional(z.array(z.string())) });

/** Any other failure is Cloudflare's or ours, and says nothing about the sender. */
const notTheSenders = /secret|internal-error/;

async function passes(env: object, url: string, claim: Claim, content: object): Promise<boolean> {
  const response = await fetch(`${url}/turnstile/v0/siteverify`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({
      secret: verifierSettings(env).TURNSTILE_SECRET_KEY,
      response: claim.turnstileToken,
      // A token works once. This lets the very same request be repeated after a lost answer, and no other.
      idempotency_key:
        claim.idempotencyKey &&
        v5(JSON.stringify([claim.turnstileToken, claim.idempotencyKey, content]), v5.URL),
    }),
    // A redirect would carry the secret with it.
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  });
  const verdict = verdictSchema.safeParse(await response.json().catch(() => null)).data;
  const codes = verdict?.["error-codes"]?.join(", ") ?? "";
  if (!verdict || response.status >= 500 || notTheSenders.test(codes))
    throw new Error(`Turnstile answered ${response.status} ${codes}`);
  return verdict.success;
}

/** Why a form may not be from a person. Nothing if Turnstile is off, or could not be asked. */
export async function turnstileDoubt(
  { env }: Runtime,
  claim: Claim,
  content: object,
): Promise<string | null> {
  const { turnstile } = pageOptions(env);
  if (!turnstile) return null;
  if (!claim.turnstileToken) return "Turnstile did not run: a bot, or a browser with scripts off or blocked";
  try {
    const passed =
      claim.turnstileToken.length <= longestToken && (await passes(env, turnstile.url, claim, content));
    return passed ? null : "Turnstile did not accept the sender's token";
  } catch (error) {
    logError("turnstile.unavailable", error);
    return null;
  }
}

/** For a form that has nowhere to be held. A lead is never refused: it takes `turnstileDoubt`. */
export async function requirePerson(runtime: Runtime, claim: Claim, content: object): Promise<void> {
  if (!(await turnstileDoubt(runtime, claim, content))) return;
  throw new Failure(
    "forbidden",
    `We could not check that you are not a bot. Allow scripts from Cloudflare and try again, or write to ${firm().email}.`,
  );
}
