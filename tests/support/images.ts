import { randomInt } from "node:crypto";
import { crc32, deflateSync, inflateSync } from "node:zlib";

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** Of one colour, which is a new one each time unless it is given, since the library keeps a file only once. */
export function png({ width = 4, height = 3, colour = randomInt(2 ** 24), alpha = 255 } = {}): Uint8Array {
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(width * 4, uint32(colour * 256 + alpha))]);
  return new Uint8Array(
    Buffer.concat([
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", Buffer.concat([uint32(width), uint32(height), Buffer.of(8, 6, 0, 0, 0)])),
      chunk("IDAT", deflateSync(Buffer.alloc(row.length * height, row))),
      chunk("IEND", Buffer.alloc(0)),
    ]),
  );
}

/** The red, green and blue of a PNG that has one chunk of data. No filter changes the first pixel. */
export function firstPixel(file: Uint8Array): number[] {
  const bytes = Buffer.from(file);
  const start = bytes.indexOf("IDAT") + 4;
  return [...inflateSync(bytes.subarray(start, start + bytes.readUInt32BE(start - 8))).subarray(1, 4)];
}
