import type { FixedLengthStream as Fixed } from "@cloudflare/workers-types/index.ts";
import { Failure } from "#worker/platform/failure.ts";
import { inLargeReads } from "#worker/platform/large-reads.ts";
import { logError } from "#worker/platform/log.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { OwnKey } from "#worker/platform/seal.ts";
import { decrypted, encrypted, inRunsOf, storedBytes } from "./pieces.ts";

declare const FixedLengthStream: typeof Fixed;

export const objectKey = (id: string): string => `clients/${id}`;

/** The least that R2 takes. In parts, an upload need not state its length. */
const partBytes = 5 * 1024 * 1024;

/** Answers how many bytes the file had. Nothing is left in R2 if it fails. */
export async function storeEncrypted(
  { env }: Runtime,
  id: string,
  key: OwnKey,
  body: AsyncIterable<Uint8Array>,
): Promise<number> {
  let bytes = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      bytes += chunk.length;
      yield chunk;
    }
    if (bytes === 0) throw new Failure("invalid", "The file is empty.");
  }
  const upload = await env.FILES.createMultipartUpload(objectKey(id));
  try {
    const parts = [];
    for await (const part of inRunsOf(partBytes, encrypted(key.bytes, id, counted())))
      if (part.length > 0) parts.push(await upload.uploadPart(parts.length + 1, part));
    await upload.complete(parts);
  } catch (error) {
    await upload.abort();
    throw error;
  }
  return bytes;
}

function damaged(id: string): Failure {
  logError("file.damaged", new Error("It is missing, or not as it was stored"), { id });
  return new Failure(
    "internal",
    "This file is not as it was stored, so it is not served. Ask for it to be uploaded again.",
  );
}

/**
 * Damage to its length or its first piece is refused here. Later damage breaks off the stream, whose length was
 * promised, so no browser or script takes it for the whole file.
 */
export async function readDecrypted(
  runtime: Runtime,
  { id, bytes }: { id: string; bytes: number },
  key: OwnKey,
): Promise<ReadableStream> {
  const object = await runtime.env.FILES.get(objectKey(id));
  if (object?.size !== storedBytes(bytes)) {
    await object?.body.cancel();
    throw damaged(id);
  }
  const pieces = decrypted(key.bytes, id, inLargeReads(object.body as unknown as ReadableStream));
  const next = () => pieces.next().catch(() => Promise.reject(damaged(id)));
  // One piece ahead, so that the last bytes go only when the end has been checked.
  let held = await next();
  return new ReadableStream<Uint8Array>({
    async pull(stream) {
      const piece = held;
      if (piece.done) return stream.close();
      held = await next();
      stream.enqueue(piece.value);
    },
    cancel: async () => void (await pieces.return(undefined)),
  });
}

/** The runtime sends a Content-Length only for a stream that has been given one. */
export const ofLength = (bytes: number, stream: ReadableStream): ReadableStream =>
  stream.pipeThrough(new FixedLengthStream(bytes) as unknown as TransformStream);
