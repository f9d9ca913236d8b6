import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Origin } from "#contracts/origin.ts";
import { publicationTypes } from "#contracts/publication-kinds.ts";
import type { CaseStudy, Piece } from "#contracts/publishing.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/** An image that prints as its alt text alone. */
export interface OmittedImage {
  /** That text, or else its address. */
  name: string;
  reason: string;
}

export interface PdfFile {
  /** In R2. */
  key: string;
  uploaded: boolean;
  pages: number | null;
  bytes: number;
  missingCharacters: string[];
  omittedImages?: OmittedImage[];
  /** Of the typesetter that made it. The first wrote none. */
  edition?: number;
}

/** Typesetting that is under way, or that made no file. */
export interface PdfAttempt {
  /** The file that was to be made. */
  of: string;
  startedAt: number;
  tries: number;
  /** For the editor. */
  problem?: string;
  /** The text is past a limit, so another try would end the same way. */
  refused?: boolean;
}

export const publications = sqliteTable(
  "publications",
  {
    id: id(),
    createdAt: createdAt(),
    updatedAt: instant("updated_at").notNull(),
    /** Rises with each save. An editor who started from an older one gets a conflict. */
    version: integer("version").notNull(),
    type: text("type", { enum: publicationTypes }).notNull(),
    slug: text("slug").notNull(),
    status: text("status", { enum: ["draft", "published"] }).notNull(),
    /** A published piece is public from this moment, which may be in the future. */
    publishedAt: instant("published_at"),
    title: text("title").notNull(),
    /** As the editor wrote it. */
    excerpt: text("excerpt"),
    /** The excerpt, or else the opening words. */
    summary: text("summary").notNull(),
    category: text("category"),
    /** Null means the firm, under whatever name it has when the piece is read. */
    author: text("author"),
    imageUrl: text("image_url"),
    imageAlt: text("image_alt"),
    service: text("service"),
    illustrative: integer("illustrative", { mode: "boolean" }).notNull(),
    readMinutes: integer("read_minutes").notNull(),
    searchKey: text("search_key").notNull(),
    downloads: integer("downloads").notNull().default(0),
    pdf: text("pdf", { mode: "json" }).$type<PdfFile>(),
    caseStudy: text("case_study", { mode: "json" }).$type<CaseStudy>(),
    content: text("content").notNull(),
    /** The version whose text this row holds, where saving a draft has taken `version` past it. */
    textVersion: integer("text_version"),
    /** A live piece's draft is the revision with this version. */
    draftVersion: integer("draft_version"),
    /** When that draft takes the place of the live text. */
    draftDueAt: instant("draft_due_at"),
    pdfAttempt: text("pdf_attempt", { mode: "json" }).$type<PdfAttempt>(),
    /** The public then gets its opening alone. The rest is in its PDF, for those who give their address. */
    gated: integer("gated", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("publications_shelf").on(table.status, table.type, table.publishedAt),
    index("publications_draft_due").on(table.draftDueAt).where(sql`${table.draftDueAt} is not null`),
  ],
);

/** The version of the live text, which saving a draft leaves as it was. */
export const liveVersion = sql<number>`coalesce(${publications.textVersion}, ${publications.version})`;

export type Publication = typeof publications.$inferSelect;

const publicationId = () =>
  text("publication_id")
    .notNull()
    .references(() => publications.id, { onDelete: "cascade" });

/** Every address that a piece has had. The key keeps them unique, and the old ones redirect. */
export const publicationSlugs = sqliteTable(
  "publication_slugs",
  {
    type: text("type", { enum: publicationTypes }).notNull(),
    slug: text("slug").notNull(),
    publicationId: publicationId(),
  },
  (table) => [
    primaryKey({ columns: [table.type, table.slug] }),
    index("publication_slugs_piece").on(table.publicationId),
  ],
);

export const revisions = sqliteTable(
  "revisions",
  {
    id: id(),
    createdAt: createdAt(),
    publicationId: publicationId(),
    version: integer("version").notNull(),
    /** Null for a sample, as it was seeded. */
    editorId: text("editor_id"),
    editorName: text("editor_name"),
    fields: text("fields", { mode: "json" }).$type<Omit<Piece, "content">>().notNull(),
    content: text("content").notNull(),
  },
  (table) => [
    index("revisions_piece").on(table.publicationId, table.version),
    index("revisions_editor").on(table.editorId),
  ],
);
type Revision = typeof revisions.$inferSelect;

export type WithDraft = Publication & { draftFields: Revision["fields"] | null; draftContent: string | null };

/** Each request for a gated whitepaper. It is no lead, and waits for no reply. */
export const paperDownloads = sqliteTable(
  "paper_downloads",
  {
    id: id(),
    createdAt: createdAt(),
    contactId: text("contact_id").notNull(),
    /** No foreign key, since the record outlives the paper. */
    publicationId: text("publication_id").notNull(),
    title: text("title").notNull(),
    source: text("source").notNull(),
    origin: text("origin", { mode: "json" }).$type<Origin>(),
    consentWording: text("consent_wording").notNull(),
  },
  (table) => [
    index("paper_downloads_contact").on(table.contactId, table.id),
    index("paper_downloads_time").on(table.createdAt),
  ],
);
