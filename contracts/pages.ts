import * as z from "zod/mini";
import { blockSchema } from "./blocks.ts";
import { form, instant, optional, optionalText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { mediaAddress } from "./media.ts";
import { choice, flag, line, list, position } from "./site-fields.ts";

/** What makes a page a service: its place in the menus, on cards and in forms. */
const serviceSchema = z.object(
  {
    tagline: optionalText("Tagline", 80),
    icon: optionalText("Icon", 50),
    group: optionalText("Group", 60),
    order: position,
    onHome: flag("On the home page"),
    featured: flag("Featured"),
  },
  "The service's fields must be an object",
);
export type ServiceFields = z.output<typeof serviceSchema>;

export const pageContentSchema = form({
  title: line("Title", limits.title),
  /** Left out, it is made from the title. */
  slug: optionalText("Address", 80),
  description: optionalText("Description", 300),
  shareImage: optional(mediaAddress("Share image")),
  /** Kept out of search, the sitemap and search engines. */
  unlisted: flag("Unlisted"),
  service: z._default(z.nullable(serviceSchema), null),
  blocks: list("Blocks", blockSchema, limits.blocks),
});
export type PageContent = z.output<typeof pageContentSchema> & { slug: string };

const fitsInARow = z.refine<{ blocks: unknown }>(
  ({ blocks }) => new TextEncoder().encode(JSON.stringify(blocks)).length <= limits.pageBytes,
  { error: `A page's blocks can hold ${limits.pageBytes / 1024} kB at most`, path: ["blocks"] },
);

/** In the future, it schedules what is published. */
const publishAt = optional(instant);
const status = choice("Status", ["draft", "published"]);

export const newPageSchema = z.extend(pageContentSchema, { status, publishAt }).check(fitsInARow);
export type NewPage = z.output<typeof newPageSchema>;

export const revisedPageSchema = z
  .extend(pageContentSchema, { status, publishAt, version })
  .check(fitsInARow);

/** The editor's buttons give the status. */
export const pageFormSchema = z.extend(pageContentSchema, { publishAt, version }).check(fitsInARow);

/** A page as it is being typed. Each block is judged alone, so that one unfinished block does not blank the rest. */
export const unsavedPageSchema = form({
  id: optionalText("Id", 100),
  title: z.catch(line("Title", limits.title), "Untitled"),
  service: z.catch(z.nullable(serviceSchema), null),
  blocks: list("Blocks", z.catch(z.nullable(blockSchema), null), limits.blocks),
});

export const pageQuerySchema = z.object({ path: line("Path", limits.url) });
