import * as z from "zod/mini";
import { form, instant, markdown, optional, optionalText, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { caseStudyIcons, publicationTypes } from "./publication-kinds.ts";

const typeMessage = "Type must be article, whitepaper or case-study";
const imageMessage = "Featured image must be an https address, or an image uploaded here";

const imageUrl = requiredText("Featured image URL", { min: 1, max: limits.url, missing: imageMessage }).check(
  z.refine((url) => /^\/media\/[\w.-]+$/.test(url) || URL.parse(url)?.protocol === "https:", imageMessage),
);

const caseStudySchema = z.object(
  {
    industry: optionalText("Industry", 100),
    icon: optional(z.enum(caseStudyIcons, `Icon must be one of ${caseStudyIcons.join(", ")}`)),
    challenge: optionalText("Challenge", 2000),
    solution: optionalText("Solution", 2000),
    // These three hold one item on each line.
    results: optionalText("Results", 4000),
    approach: optionalText("Approach", 4000),
    technologies: optionalText("Technologies", 2000),
    quote: optionalText("Testimonial", 1000),
    quoteAuthor: optionalText("Testimonial author", limits.name),
    quotePosition: optionalText("Their position", limits.name),
  },
  "The case study's fields must be an object",
);
export type CaseStudy = z.output<typeof caseStudySchema>;

export const pieceSchema = form({
  type: z.enum(publicationTypes, typeMessage),
  title: requiredText("Title", { min: 1, max: limits.title, missing: "Title is required" }),
  content: markdown("Content"),
  status: z.enum(["draft", "published"], "Status must be draft or published"),
  author: optionalText("Author", limits.name),
  imageUrl: optional(imageUrl),
  imageAlt: optionalText("Alt text", limits.altText),
  excerpt: optionalText("Excerpt", 300),
  category: optionalText("Category", 60),
  slug: optionalText("Slug", 80),
  service: optionalText("Service", 100),
  /** In the future, it schedules the piece. */
  publishAt: optional(instant),
  illustrative: z.optional(z.boolean("Illustrative must be true or false")),
  /** For a whitepaper. Left out, it stays as it is. */
  gated: z.optional(z.boolean("Gated must be true or false")),
  caseStudy: z.nullish(caseStudySchema),
});
export type Piece = z.output<typeof pieceSchema>;

export const revisedPieceSchema = z.extend(pieceSchema, { version });
export type RevisedPiece = z.output<typeof revisedPieceSchema>;

/** The editor's buttons give the status. */
export const pieceFormSchema = z.omit(revisedPieceSchema, { status: true });

export const versionSchema = form({ version });
export const restoreSchema = form({
  version,
  asDraft: z.optional(z.boolean("asDraft must be true or false")),
});

export const publicationPageSchema = z.object({
  type: z.enum(publicationTypes, typeMessage),
  page: z.optional(z.string("Give one page").check(z.regex(/^[1-9]\d{0,3}$/, "Page must be from 1 to 9999"))),
});
