import { env } from "cloudflare:workers";

/** The same image as another type of file, by the local Images binding. */
export async function converted(bytes, format) {
  const result = await env.IMAGES.input(new Response(bytes).body).output({ format });
  return new Uint8Array(await result.response().arrayBuffer());
}
