import type { ImageTransform } from "@cloudflare/workers-types/index.ts";
import { paths } from "#contracts/paths.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { measure, resize, unlessUnreadable } from "./transform.ts";

/** Nothing, unless the address is of a file that was uploaded here. */
export async function readImage({ env }: Runtime, url: string): Promise<Uint8Array | undefined> {
  const file = url.startsWith(paths.media("")) ? await env.FILES.get(url.slice(1)) : null;
  return file ? new Uint8Array(await file.arrayBuffer()) : undefined;
}

/** For what reads PNG but not WebP or AVIF. Nothing, if the file is gone or damaged. */
export async function readAsPng(
  runtime: Runtime,
  url: string,
  most: Pick<ImageTransform, "width" | "height">,
) {
  const file = await readImage(runtime, url);
  const bytes = file && (await resize(runtime, file, "png", most).catch(unlessUnreadable));
  return bytes && { bytes, ...(await measure(runtime, bytes)) };
}
