import { eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { paths, withQuery } from "#contracts/paths.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { storedFile } from "#worker/platform/http/stored-file.ts";
import { cached } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { opensPaper } from "./paper-requests.ts";
import { findLive } from "./read-publications.ts";
import { type Publication, publications } from "./tables.ts";
import { withCurrentPdf } from "./whitepaper-file.ts";

export async function pdfResponse(runtime: Runtime, piece: Publication): Promise<Response> {
  if (piece.type !== "whitepaper") throw new Failure("not_found", "Only a whitepaper has a PDF.");
  const { pdf, pdfAttempt, slug } = await withCurrentPdf(runtime, piece);
  if (!pdf && !pdfAttempt?.problem)
    throw new Failure("unavailable", "This PDF is being made. Try again in a minute.", {
      retryAfterSeconds: 60,
    });
  if (!pdf) throw new Failure("internal", "This PDF could not be made. The paper can still be read online.");
  const name = `filename="${slug.replace(/[^a-z0-9-]/g, "_")}.pdf"; filename*=UTF-8''${encodeURIComponent(slug)}.pdf`;
  return storedFile(runtime, pdf.key, {
    "Content-Type": "application/pdf",
    ...(piece.gated && { "Cache-Control": "no-store", "X-Robots-Tag": "noindex" }),
    "Content-Disposition": `attachment; ${name}`,
  });
}

export const publicationFiles = new Hono<PublicEnv>()
  .get(paths.feed, (c) =>
    cached(c, paths.feed, async () => {
      // Loaded on demand, as its XML library is of no use to any other request.
      const { rssFeed } = await import("./feed.ts");
      return c.body(await rssFeed(c.var.runtime), 200, {
        "Content-Type": "application/rss+xml; charset=utf-8",
      });
    }),
  )
  .get(`${paths.shelf("whitepaper")}/:file{[^/]+\\.pdf}`, async (c) => {
    const { runtime } = c.var;
    const slug = (c.req.param("file") ?? "").slice(0, -".pdf".length);
    const token = c.req.query("token");
    const piece = await findLive(runtime.db, "whitepaper", slug);
    if (piece.slug !== slug || piece.type !== "whitepaper") {
      return c.redirect(
        paths.publication(piece.type, piece.slug) +
          (piece.type === "whitepaper" ? withQuery(".pdf", "token", token) : ""),
        301,
      );
    }
    if (piece.gated && !(await opensPaper(runtime, piece.id, token))) {
      // A refusal to a script, which a browser follows to the form.
      const form = `${paths.publication(piece.type, piece.slug)}#${token ? "link-expired" : "get-the-paper"}`;
      return c.text("Ask for this paper on its page.", 403, {
        Refresh: `0; url=${form}`,
        "Cache-Control": "no-store",
      });
    }
    const response = await pdfResponse(runtime, piece);
    if (c.req.raw.method === "GET") {
      const counted = runtime.db
        .update(publications)
        .set({ downloads: sql`${publications.downloads} + 1` })
        .where(eq(publications.id, piece.id));
      runtime.defer("whitepaper.count_failed", counted.run());
    }
    return response;
  });
