// The Images binding. It turns an image upright and writes it anew, without the metadata that it came with.
import type { ImageOutputOptions, ImagesBinding, ImageTransform } from "@cloudflare/workers-types/index.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";

export const imageTypes = {
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
  avif: "image/avif",
} as const;
export type Extension = keyof typeof imageTypes;

type Input = Parameters<ImagesBinding["info"]>[0];
const streamOf = (bytes: Uint8Array): Input => new Response(bytes as BodyInit).body as unknown as Input;

/** Cloudflare's codes for a file that is no image, is too large, is of another type, or cannot be decoded. */
const faultsOfTheFile = [9412, 9413, 9520, 9522, 9523];
const allowanceSpent = 9422;

function explain(error: unknown): never {
  const code = error instanceof Error && "code" in error ? Number(error.code) : 0;
  if (code === allowanceSpent)
    throw new Failure("misconfigured", "The Cloudflare account has used this month's image transformations.");
  if (!faultsOfTheFile.includes(code)) throw error;
  throw new Failure(
    "invalid",
    "That image cannot be read. It is damaged, or of a kind that Cloudflare does not take. Save it again as a PNG or JPEG.",
  );
}

export async function measure(
  { env }: Runtime,
  bytes: Uint8Array,
): Promise<{ width: number; height: number }> {
  const info = await env.IMAGES.info(streamOf(bytes)).catch(explain);
  if (!("width" in info)) throw new Failure("invalid", "An SVG has no size in pixels.");
  return { width: info.width, height: info.height };
}

/** No larger than the given size, and never enlarged. */
export async function resize(
  { env }: Runtime,
  bytes: Uint8Array,
  extension: Extension,
  size: Pick<ImageTransform, "width" | "height">,
): Promise<Uint8Array> {
  const output: ImageOutputOptions = {
    format: imageTypes[extension],
    ...(extension !== "png" && { quality: 85 }),
  };
  // Cloudflare would keep a copyright tag. Its types lack this option, which its documentation has.
  const transform = { ...size, fit: "scale-down", metadata: "none" } as const;
  const result = await env.IMAGES.input(streamOf(bytes)).transform(transform).output(output).catch(explain);
  return new Uint8Array(await result.response().arrayBuffer());
}

/** For a caller that can do without a damaged file, but must not take an outage for one. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof Failure && error.code === "invalid")) throw error;
  return undefined;
}
