import { limits } from "#contracts/limits.ts";
import { fetchOutside } from "#worker/platform/fetch-outside.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";

const wanted = {
  headers: { "User-Agent": "consultancy-site", Accept: "image/*" },
  mostBytes: limits.imageBytes,
  timeoutSeconds: 15,
};

/** Throws as `fetchOutside` does. */
export async function fetchImage(settings: SiteSettings, address: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of fetchOutside(settings, address, wanted)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
