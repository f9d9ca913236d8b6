import { and, eq } from "drizzle-orm";
import { v5 } from "uuid";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitAndRead } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import { tooLarge } from "#worker/platform/http/body.ts";
import type { ClaimKey } from "#worker/platform/idempotency/submit-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { copyAddress } from "./pictures.ts";
import { isSvg, pictureOfSvg } from "./svg-upload.ts";
import { type Media, media } from "./tables.ts";
import { type Extension, measure, resize } from "./transform.ts";

/** The height leaves room for a long chart. */
export const largest = { width: 2000, height: 8000 };
const smallerWidths = [320, 640, 1280];

/** What each type of file is kept as. Each keeps its transparency. */
const keptAs: Record<string, Extension> = {
  png: "png",
  apng: "png",
  jpg: "jpg",
  heic: "jpg",
  webp: "webp",
  avif: "webp",
  gif: "webp",
  svg: "png",
};

/** By its bytes. A file's name and stated type are whatever the sender likes. */
export async function typeOf(bytes: Uint8Array): Promise<string> {
  const { fileTypeFromBuffer } = await import("file-type");
  const type = (await fileTypeFromBuffer(bytes.subarray(0, 65_536)).catch(() => undefined))?.ext ?? "";
  return ["", "xml"].includes(type) && isSvg(bytes) ? "svg" : type;
}

/** Stores the copies for `srcset`, and answers their widths. */
export async function storeCopies(
  runtime: Runtime,
  url: string,
  bytes: Uint8Array,
  width: number,
): Promise<number[]> {
  const widths = [...smallerWidths.filter((smaller) => smaller < width * 0.8), width];
  for (const width of widths)
    await runtime.env.FILES.put(
      copyAddress(url, width).slice(1),
      await resize(runtime, bytes, "webp", { width }),
    );
  return widths;
}

async function storeFiles(runtime: Runtime, url: string, given: Uint8Array, extension: Extension) {
  const { width, height } = await measure(runtime, given);
  if (width * height > limits.imagePixels)
    throw new Failure(
      "invalid",
      `That image is ${width} by ${height} pixels. The limit is ${limits.imagePixels / 1e6} megapixels.`,
    );
  const bytes = await resize(runtime, given, extension, largest);
  const size = await measure(runtime, bytes);
  const widths = await storeCopies(runtime, url, bytes, size.width);
  await runtime.env.FILES.put(url.slice(1), bytes);
  return { ...size, widths, bytes: bytes.length };
}

interface Upload {
  name?: string | undefined;
  alt?: string | undefined;
  /** For the audit log. An import, which has an entry of its own, leaves it out. */
  actorId?: string;
  claimKey?: ClaimKey;
}

/**
 * The image's address follows from its bytes. So a file is kept once, and only someone who has it
 * could guess where: a draft's images stay as private as the draft. A file that is refused throws a `Failure`.
 */
export async function addToLibrary(runtime: Runtime, bytes: Uint8Array, upload: Upload): Promise<Media> {
  const { db } = runtime;
  const { actorId, claimKey } = upload;
  if (bytes.length > limits.imageBytes) throw tooLarge(limits.imageBytes);
  const type = await typeOf(bytes);
  const extension = keptAs[type];
  if (!extension)
    throw new Failure("invalid", "That file is not a PNG, JPEG, WebP, AVIF, GIF, HEIC or SVG image.");
  const url = paths.media(`${v5(sha256(bytes), v5.URL)}.${extension}`);
  const name = upload.name?.slice(0, limits.fileName).toWellFormed() || `Image.${extension}`;
  const alt = upload.alt?.slice(0, limits.altText).toWellFormed() ?? "";

  const isKept = (await db.$count(media, eq(media.url, url))) > 0;
  const file = isKept
    ? undefined
    : await storeFiles(runtime, url, type === "svg" ? await pictureOfSvg(bytes) : bytes, extension);
  const id = newId();
  const [[row]] = await commitAndRead(
    runtime,
    [
      ...(claimKey?.(url) ?? []),
      file
        ? db
            .insert(media)
            .values({ id, url, name, alt, ...file })
            .onConflictDoNothing()
        : db
            .update(media)
            .set({ alt })
            .where(and(eq(media.url, url), eq(media.alt, ""))),
      ...(file && actorId
        ? [audit(db, { actorId, action: "image.uploaded", subjectId: id, details: { url } })]
        : []),
    ],
    [db.select().from(media).where(eq(media.url, url))],
  );
  return found(row, "image");
}

/** Answers its address, which is all that a record keeps. */
export async function storeImage(runtime: Runtime, bytes: Uint8Array, upload: Upload): Promise<string> {
  return (await addToLibrary(runtime, bytes, upload)).url;
}
