import { found } from "../failure.ts";
import type { Runtime } from "../runtime.ts";

/** Streams a file from R2. */
export async function storedFile(
  { env }: Runtime,
  key: string,
  headers: Record<string, string>,
): Promise<Response> {
  const file = found((await env.FILES.get(key)) ?? undefined, "file");
  return new Response(file.body as unknown as ReadableStream, { headers });
}
