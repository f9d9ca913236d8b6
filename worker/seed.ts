import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Piece } from "#contracts/publishing.ts";
import { weekdayHours } from "./features/consultations/firm-hours.ts";
import { pieceStatements } from "./features/publishing/piece-statements.ts";
import { rereadPieces } from "./features/publishing/reread-pieces.ts";
import { sampleWebinarStatements } from "./features/webinars/samples.ts";
import type { Bindings } from "./platform/bindings.ts";
import { newId } from "./platform/db/columns.ts";
import type { Database, Statement } from "./platform/db/statements.ts";
import { onceInSitesLife } from "./platform/db/statements.ts";
import { siteSetup } from "./platform/db/tables.ts";

interface Options {
  samples: Piece[];
  /** On a deployed site, what is made up starts unpublished. */
  deployed: boolean;
}

const seeds: Record<string, (db: Database, options: Options) => Statement[] | Promise<Statement[]>> = {
  // Raise the number when the same Markdown would give another opening.
  "piece-openings-2": (db) => rereadPieces(db).then(() => []),
  // A deployed site offers no times until staff have said when they are free.
  "weekday-hours": (db, { deployed }) => (deployed ? [] : [weekdayHours(db)]),
  "sample-webinars": (db, { deployed }) => sampleWebinarStatements(db, !deployed),
  "sample-publications": (db, { samples, deployed }) =>
    samples.flatMap((sample) => {
      const piece = deployed && sample.illustrative ? { ...sample, status: "draft" as const } : sample;
      const publishedAt = new Date(piece.publishAt ?? Date.now());
      return pieceStatements(db, piece, {
        id: newId(),
        version: 1,
        slug: piece.slug ?? "",
        newSlug: true,
        publishedAt,
      });
    }),
};

/** Run by the scripts, not the Worker. Each seed goes in once, whole; after that the database owns it. */
export async function seedOnce(binding: Bindings["DB"], options: Options): Promise<void> {
  const db = drizzle(binding);
  for (const [step, statements] of Object.entries(seeds)) {
    if (await db.select().from(siteSetup).where(eq(siteSetup.step, step)).get()) continue;
    await db.batch([onceInSitesLife(db, step), ...(await statements(db, options))]);
  }
}
