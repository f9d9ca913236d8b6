import type { Context, MiddlewareHandler } from "hono";
import { Failure } from "../failure.ts";

// Answering while a body is still arriving resets the connection, and the sender never sees why.
// So the rest is read and thrown away, up to this much.
const drainBytes = 32 * 1024 * 1024;
const pieceBytes = 32 * 1024;

/** Keeps the first `keep` bytes, and reports how many there were. */
async function read(body: ReadableStream<Uint8Array<ArrayBuffer>>, keep: number) {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body.getReader();
  let size = 0;
  while (size <= keep + drainBytes) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.byteLength;
    if (size <= keep) chunks.push(value);
  }
  return { chunks, size };
}

export const drainUnreadBody: MiddlewareHandler = async (c, next) => {
  const { body } = c.req.raw;
  await next();
  if (body && !body.locked) await read(body, 0).catch(() => undefined);
};

function sizeInWords(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${Math.round(bytes / 1024 / 1024)} MB` : `${Math.round(bytes / 1024)} kB`;
}

export const tooLarge = (maxBytes: number): Failure =>
  new Failure("too_large", `That is too large to send: the limit is ${sizeInWords(maxBytes)}.`);

/** Counts the bytes that arrive, whatever Content-Length claims. Afterwards the body can be read as usual. */
export async function limitBody(c: Context, maxBytes: number): Promise<void> {
  const { body } = c.req.raw;
  if (!body) return;
  const { chunks, size } = await read(body, maxBytes);
  if (size > maxBytes) throw tooLarge(maxBytes);
  c.req.raw = new Request(c.req.raw, { body: new Blob(chunks) });
}

/** An upload, sent as the whole body. */
export async function bytesBody(c: Context, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  await limitBody(c, maxBytes);
  return new Uint8Array(await c.req.raw.arrayBuffer());
}

/** Left open, so that the rest can be drained after a refusal. */
const asItComes = (body: ReadableStream): AsyncIterable<Uint8Array> => body.values({ preventCancel: true });

/** An upload that is too large to hold, in the pieces in which it arrives. Its stated length is checked at once. */
export function streamedBody(c: Context, maxBytes: number, read = asItComes): AsyncGenerator<Uint8Array> {
  if (Number(c.req.header("Content-Length")) > maxBytes) throw tooLarge(maxBytes);
  async function* counted(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of c.req.raw.body ? read(c.req.raw.body) : []) {
      size += chunk.byteLength;
      if (size > maxBytes) throw tooLarge(maxBytes);
      yield chunk;
    }
  }
  return counted();
}

/** The same, as UTF-8 text. */
export async function* textBody(c: Context, maxBytes: number): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of streamedBody(c, maxBytes))
    for (let at = 0; at < chunk.length; at += pieceBytes)
      yield decoder.decode(chunk.subarray(at, at + pieceBytes), { stream: true });
}
