import { limits } from "#contracts/limits.ts";
import { DeliveryDelayed, DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";
import { targetProblem } from "#worker/platform/target.ts";

const timeoutSeconds = 15;
const mostHops = 5;

/** The address to ask next. The first one, and each that a redirect names, is judged as a webhook's target is. */
export function allowedHop(settings: Pick<SiteSettings, "SITE_URL">, address: string, from?: string): string {
  const url = URL.parse(address, from)?.href ?? "";
  const problem = targetProblem(settings, url);
  if (problem) throw new DeliveryRefused(`${from ? "It redirects, and the new" : "Its"} ${problem}.`);
  return url;
}

/** Counts the bytes that arrive, whatever Content-Length claims. */
async function bytesOf({ body }: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.byteLength;
    if (size > limits.imageBytes)
      throw new DeliveryRefused(`It is over the limit of ${limits.imageBytes / 2 ** 20} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(settings: SiteSettings, address: string, signal: AbortSignal): Promise<Uint8Array> {
  const headers = { "User-Agent": "consultancy-site", Accept: "image/*" };
  let url = allowedHop(settings, address);
  for (let hops = 0; hops <= mostHops; hops++) {
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    if (response.ok) return bytesOf(response);
    await response.body?.cancel();
    const { status } = response;
    const location = status < 400 && response.headers.get("Location");
    if (!location)
      throw new (status >= 500 || status === 429 ? DeliveryDelayed : DeliveryRefused)(
        `Its server answered ${status}.`,
      );
    url = allowedHop(settings, location, url);
  }
  throw new DeliveryRefused(`It redirects more than ${mostHops} times.`);
}

/** Throws `DeliveryDelayed` if another try might do better, and otherwise `DeliveryRefused`. */
export function fetchImage(settings: SiteSettings, address: string): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  return follow(settings, address, signal).catch((error: unknown) => {
    if (error instanceof DeliveryRefused || error instanceof DeliveryDelayed) throw error;
    throw new DeliveryDelayed(
      signal.aborted
        ? `It did not arrive within ${timeoutSeconds} seconds.`
        : "Its server could not be reached.",
    );
  });
}
