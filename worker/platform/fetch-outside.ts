import { DeliveryDelayed, DeliveryRefused } from "./delivery-errors.ts";
import type { SiteSettings } from "./settings.ts";
import { targetProblem } from "./target.ts";

const mostHops = 5;

/** The address to ask next. The first one, and each that a redirect names, is judged as a webhook's target is. */
export function allowedHop(settings: Pick<SiteSettings, "SITE_URL">, address: string, from?: string): string {
  const url = URL.parse(address, from)?.href ?? "";
  const problem = targetProblem(settings, url);
  if (problem) throw new DeliveryRefused(`${from ? "It redirects, and the new" : "Its"} ${problem}.`);
  return url;
}

async function follow(settings: SiteSettings, address: string, init: RequestInit): Promise<Response> {
  let url = allowedHop(settings, address);
  for (let hops = 0; hops <= mostHops; hops++) {
    const response = await fetch(url, { ...init, redirect: "manual" });
    if (response.ok) return response;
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

interface Wanted {
  headers: Record<string, string>;
  mostBytes: number;
  timeoutSeconds: number;
}

/**
 * A file from another site, a chunk at a time. Throws `DeliveryDelayed` if another try might do better, and
 * otherwise `DeliveryRefused`. Neither quotes the address.
 */
export async function* fetchOutside(
  settings: SiteSettings,
  address: string,
  { headers, mostBytes, timeoutSeconds }: Wanted,
): AsyncGenerator<Uint8Array> {
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  const tooLarge = new DeliveryRefused(`It is over the limit of ${mostBytes / 2 ** 20} MB.`);
  try {
    const response = await follow(settings, address, { headers, signal });
    if (Number(response.headers.get("Content-Length")) > mostBytes) {
      await response.body?.cancel();
      throw tooLarge;
    }
    // Counted as they arrive, whatever Content-Length claims.
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.byteLength;
      if (size > mostBytes) throw tooLarge;
      yield chunk;
    }
  } catch (error) {
    if (error instanceof DeliveryRefused || error instanceof DeliveryDelayed) throw error;
    throw new DeliveryDelayed(
      signal.aborted
        ? `It did not arrive within ${timeoutSeconds} seconds.`
        : "Its server could not be reached.",
    );
  }
}
