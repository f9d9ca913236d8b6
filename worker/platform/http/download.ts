import { dayIn } from "#contracts/days.ts";
import { firm } from "../site.ts";

const types = { csv: "text/csv", json: "application/json" };

/** A file named for today, or for the days that it covers, whose parts are made only as it is read. */
export function streamedDownload(
  name: string,
  extension: keyof typeof types,
  parts: AsyncIterator<string>,
  days = dayIn(firm().timeZone),
): Response {
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const part = await parts.next();
      return part.done ? stream.close() : stream.enqueue(encoder.encode(part.value));
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": `${types[extension]}; charset=utf-8`,
      "Content-Disposition": `attachment; filename="${name}_${days}.${extension}"`,
    },
  });
}

/** For a file that a stranger may have named and filled. No browser opens it as part of the site. */
export const forDownloadOnly = (name: string): Record<string, string> => ({
  "Content-Type": "application/octet-stream",
  "Content-Disposition": `attachment; filename="${name.replace(/[^\w .-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`,
  "Cache-Control": "no-store",
});
