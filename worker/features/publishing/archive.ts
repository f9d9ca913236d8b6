import { eq } from "drizzle-orm";
import { type ArchivedFile, type ArchivedText, fromBucket } from "#worker/platform/archive.ts";
import { everyPage } from "#worker/platform/db/lists.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { publications } from "./tables.ts";

const {
  id,
  type,
  slug,
  title,
  status,
  publishedAt,
  author,
  category,
  excerpt,
  imageUrl,
  gated,
  content,
  pdf,
} = publications;

/** With front matter, as site generators read it. JSON's strings are YAML's too. */
export async function* archivedPieces({ db }: Runtime): AsyncGenerator<ArchivedText> {
  const fields = {
    id,
    type,
    slug,
    title,
    status,
    date: publishedAt,
    author,
    category,
    excerpt,
    image: imageUrl,
    gated,
    content,
  };
  for await (const page of everyPage(db, { table: publications, fields }, 20)) {
    for (const { id: _, content, ...facts } of page) {
      const matter = Object.entries(facts).flatMap(([name, value]) =>
        value ? `${name}: ${JSON.stringify(value)}\n` : [],
      );
      yield {
        folder: `publications/${facts.type}`,
        name: `${facts.slug}.md`,
        text: `---\n${matter.join("")}---\n\n${content}`,
      };
    }
  }
}

export async function archivedPapers({ runtime }: { runtime: Runtime }): Promise<ArchivedFile[]> {
  const papers = await runtime.db.select({ id, slug, pdf }).from(publications).where(eq(type, "whitepaper"));
  return papers.flatMap(({ id, slug, pdf }) =>
    pdf
      ? {
          id,
          folder: "publications/whitepaper",
          name: `${slug}.pdf`,
          bytes: pdf.bytes,
          open: fromBucket(runtime, pdf.key),
        }
      : [],
  );
}
