const readBytes = 256 * 1024;

/**
 * A request's body or R2's, through one buffer, so each piece must be used before the next is asked for. Left to
 * itself the runtime makes a new one for every 4 kB, and a large file's garbage then fills a Worker's memory.
 */
export async function* inLargeReads(stream: ReadableStream): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader({ mode: "byob" });
  try {
    for (let buffer = new ArrayBuffer(readBytes); ; ) {
      const { value, done } = await reader.read(new Uint8Array(buffer), { min: readBytes });
      if (value?.length) yield value;
      if (done) return;
      buffer = value.buffer;
    }
  } finally {
    // Left open, so that the rest of a request can be drained after a refusal.
    reader.releaseLock();
  }
}
