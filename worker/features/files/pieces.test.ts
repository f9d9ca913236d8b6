import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { decrypted, encrypted, pieceBytes, storedBytes } from "./pieces.ts";

const key = randomBytes(32);
async function through(way, bytes, id = "a file") {
  async function* unevenly() {
    for (let at = 0; at < bytes.length; at += 100_003) yield bytes.subarray(at, at + 100_003);
  }
  return Buffer.concat(await Array.fromAsync(way(key, id, unevenly())));
}

test.each([1, pieceBytes - 1, pieceBytes, pieceBytes + 1, 2 * pieceBytes])(
  "%i bytes come back",
  async (length) => {
    const plain = randomBytes(length);
    const stored = await through(encrypted, plain);
    expect(stored.length).toBe(storedBytes(length));
    expect((await through(decrypted, stored)).equals(plain)).toBe(true);
  },
);

test("pieces that are cut off, swapped, repeated or another file's do not open", async () => {
  const stored = await through(encrypted, randomBytes(2 * pieceBytes + 9));
  const [a, b, c] = [0, 1, 2].map((at) =>
    stored.subarray(at * (pieceBytes + 16), (at + 1) * (pieceBytes + 16)),
  );
  for (const pieces of [[a], [a, b], [a, c], [b, a, c], [a, a, c], [a, b, c, c], [a, b, c.subarray(1)]])
    await expect(through(decrypted, Buffer.concat(pieces))).rejects.toThrow();
  await expect(through(decrypted, stored, "another file")).rejects.toThrow();
});
