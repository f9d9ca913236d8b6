// A file is encrypted in pieces, so that none is ever held whole. Each is AES-256-GCM under the file's own key. Its nonce
// is its number and whether it is the last, and the file's id is authenticated with it. So a piece that is changed, moved,
// repeated or missing fails, and so does a file that ends early.

export const pieceBytes = 256 * 1024;
const tagBytes = 16;

/** The last piece is short, and so is empty if the others hold it all. */
export const storedBytes = (bytes: number): number => bytes + (Math.floor(bytes / pieceBytes) + 1) * tagBytes;

type Bytes = Uint8Array<ArrayBuffer>;

/** Runs of `size` bytes, and then what is left. It is one buffer, so each must be used before the next is asked for. */
export async function* inRunsOf(size: number, source: AsyncIterable<Uint8Array>): AsyncGenerator<Bytes> {
  const run = new Uint8Array(size);
  let filled = 0;
  for await (let chunk of source) {
    while (chunk.length > 0) {
      const taken = chunk.subarray(0, size - filled);
      run.set(taken, filled);
      [filled, chunk] = [filled + taken.length, chunk.subarray(taken.length)];
      if (filled < size) continue;
      yield run;
      filled = 0;
    }
  }
  yield run.subarray(0, filled);
}

async function* eachPiece(
  way: "encrypt" | "decrypt",
  rawKey: Bytes,
  fileId: string,
  source: AsyncIterable<Uint8Array>,
): AsyncGenerator<Bytes> {
  const key = await crypto.subtle.importKey("raw", rawKey, "AES-GCM", false, [way]);
  const additionalData = new TextEncoder().encode(fileId);
  const size = way === "encrypt" ? pieceBytes : pieceBytes + tagBytes;
  let number = 0;
  for await (const piece of inRunsOf(size, source)) {
    const iv = new Uint8Array(12);
    new DataView(iv.buffer).setUint32(7, number++);
    iv[11] = Number(piece.length < size);
    yield new Uint8Array(await crypto.subtle[way]({ name: "AES-GCM", iv, additionalData }, key, piece));
  }
}

export const encrypted = eachPiece.bind(null, "encrypt");
/** Throws at the first piece that is not as it was stored. */
export const decrypted = eachPiece.bind(null, "decrypt");
