import * as z from "zod/mini";
import { markdown, optional, optionalText, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";
import { mediaAddress } from "./media.ts";
import { publicationTypes } from "./publication-kinds.ts";
import { choice, destination, flag, line, list, wholeNumber } from "./site-fields.ts";

export const mostInBlock = { items: 48, points: 24, buttons: 3, facts: 12, chosen: limits.proof };

const title = line("Title", limits.title);
const text = optionalText("Text", 2000);
const image = optional(mediaAddress("Image"));
const icon = optionalText("Icon", 50);
/** They are typed one on each line, so empty ones are dropped. */
const points = list(
  "Points",
  requiredText("A point", { min: 0, max: 300, missing: "A point must be text" }),
  mostInBlock.points,
).check(z.overwrite((lines) => lines.filter(Boolean)));
/** Made up, until staff change it or vouch for it. The footer says so meanwhile. */
const sample = flag("Sample");
/** Ids, in the order to show them. None means all. */
const chosen = list("Chosen", line("An id", 100), mostInBlock.chosen);

const items = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  list("Items", z.object(shape, "An item must be an object"), mostInBlock.items);

const button = z.object({
  label: line("Button text", 60),
  href: destination("Button link"),
  style: choice("Style", ["primary", "secondary", "urgent"]),
});
const buttons = list("Buttons", button, mostInBlock.buttons);

const figure = { value: line("Figure", 60), label: line("Label", 120), sample };

const heading = {
  eyebrow: optionalText("Label above", 80),
  title: optionalText("Heading", limits.title),
  intro: optionalText("Introduction", 1000),
  /** For a link to this part of the page. */
  anchor: optional(
    z
      .string()
      .check(z.regex(/^[a-z][a-z\d-]{0,49}$/, "Anchor must be lower-case letters, digits and hyphens")),
  ),
  tinted: flag("Tinted"),
};

const block = <const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...heading, ...shape });

const blocks = [
  block("hero", {
    large: flag("Large"),
    /** A profile, whose name, role and photo then lead. */
    person: optionalText("Person", 100),
    image,
    artwork: optionalText("Artwork", 100),
    buttons,
    badges: list("Badges", z.object({ label: line("Badge", 80), sample }), mostInBlock.facts),
    facts: list("Facts", z.object(figure), mostInBlock.facts),
    accreditations: flag("Accreditations"),
  }),
  block("text", {
    markdown: markdown("Text"),
    layout: choice("Layout", ["column", "beside", "document"]),
    sample,
  }),
  block("image-text", {
    image,
    markdown: optional(markdown("Text")),
    side: choice("Side", ["right", "left"]),
    buttons,
  }),
  block("cards", {
    show: choice("Show", ["own", "home-services", "all-services", "chosen-services"]),
    look: choice("Look", ["grid", "separate", "plain", "large"]),
    items: items({ icon, title, text, href: optional(destination("Link")) }),
    services: chosen,
    pointsTitle: optionalText("Title of the points", 100),
    points,
  }),
  block("steps", { items: items({ title, text }) }),
  block("figures", { look: choice("Look", ["numbers", "bars"]), items: items(figure), points }),
  block("faq", {
    items: items({ question: line("Question", 300), answer: line("Answer", 3000) }),
    offerAssistant: flag("Offer the assistant"),
  }),
  block("packages", {
    items: items({
      title,
      price: line("Price", 40),
      period: optionalText("Price note", 60),
      text,
      points,
      buttonLabel: optionalText("Button text", 60),
      href: optional(destination("Button link")),
      highlight: optionalText("Highlight", 30),
    }),
  }),
  block("people", { chosen, look: choice("Look", ["cards", "certifications"]) }),
  block("logos", { chosen }),
  block("accreditations", { chosen }),
  block("testimonials", { chosen }),
  block("publications", {
    kind: choice("Kind", ["any", ...publicationTypes]),
    count: wholeNumber("Count", { from: 1, to: limits.latestPieces, otherwise: 3 }),
  }),
  block("call-to-action", { buttons }),
  block("form", { hideDetails: flag("Hide the details") }),
  block("booking", { points }),
] as const;

export const blockTypes = blocks.map(({ shape }) => shape.type.def.values[0] as BlockType);

export const blockSchema = z.discriminatedUnion("type", blocks, {
  error: () => `A block's type must be one of ${blockTypes.join(", ")}`,
});

export type Block = z.output<(typeof blocks)[number]>;
type Loosely<Value> = Value extends (infer Item)[]
  ? Loosely<Item>[]
  : Value extends object
    ? { [Field in keyof Value]?: Loosely<Value[Field]> }
    : Value;
/** As it is written in a file or a request, with whatever has a default left out. */
export type BlockInput = Loosely<Block> & Pick<Block, "type">;
export type BlockType = Block["type"];
export type BlockOf<Type extends BlockType> = Extract<Block, { type: Type }>;
export type BlockButton = z.output<typeof button>;
