import { eq } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type PublicationType, publicationLabels } from "#contracts/publication-kinds.ts";
import { readPictures } from "#worker/features/media/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { Placeholder } from "#worker/platform/manifest.ts";
import { livePieces } from "./read-publications.ts";
import { publications } from "./tables.ts";
import { cardView } from "./views.ts";

/** For a page's block, which links to each and so needs no PDF. */
export async function latestPieces(db: Database, type: PublicationType | undefined, most: number) {
  const rows = await livePieces(db, most, type && eq(publications.type, type));
  const pictures = await readPictures(
    db,
    rows.flatMap(({ imageUrl }) => imageUrl ?? []),
  );
  return rows.map((row) => {
    const { path, title, summary, date, illustrative, picture } = cardView(row, pictures);
    const image = picture ?? undefined;
    return { path, title, summary, date, illustrative, image, kind: publicationLabels[row.type] };
  });
}

export async function placeholders(db: Database): Promise<Placeholder[]> {
  const rows = await livePieces(db, 100, eq(publications.illustrative, true));
  return rows.map(({ id, type, title }) => ({
    claim: title,
    where: publicationLabels[type],
    editAt: adminPaths.content(id),
  }));
}
