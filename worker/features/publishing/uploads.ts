import { eq } from "drizzle-orm";
import { audit } from "#worker/platform/audit/audit.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { outdatePages } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { loadPiece, selectWithDraft } from "./save-piece.ts";
import { type PdfFile, publications, type WithDraft } from "./tables.ts";

async function storeOwnPdf({ env }: Runtime, id: string, bytes: Uint8Array): Promise<PdfFile> {
  if (new TextDecoder().decode(bytes.subarray(0, 5)) !== "%PDF-")
    throw new Failure("invalid", "That file is not a PDF.");
  const pages = await (await import("./pdf/count-pages.ts")).countPdfPages(bytes);
  const key = `whitepapers/${id}/${crypto.randomUUID()}.pdf`;
  await env.FILES.put(key, bytes);
  return { key, uploaded: true, pages: pages ?? null, bytes: bytes.length, missingCharacters: [] };
}

/** Puts staff's own file in place of the typeset one, or with no bytes goes back to that. */
export async function replacePdf(
  runtime: Runtime,
  user: User,
  id: string,
  bytes?: Uint8Array,
): Promise<WithDraft> {
  const { db, env } = runtime;
  const before = await loadPiece(runtime, id);
  if (before.type !== "whitepaper") throw new Failure("conflict", "Only a whitepaper has a PDF.");
  const pdf = bytes ? await storeOwnPdf(runtime, id, bytes) : null;
  const [, , [after]] = await db.batch([
    db.update(publications).set({ pdf }).where(eq(publications.id, id)),
    audit(db, { actorId: user.id, action: pdf ? "pdf.uploaded" : "pdf.removed", subjectId: id }),
    selectWithDraft(db, id),
  ]);
  await outdatePages(runtime);
  if (before.pdf) await env.FILES.delete(before.pdf.key);
  return found(after, "piece");
}
