import * as z from "zod/mini";
import { form, optional, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { paths } from "./paths.ts";

/** Where an FAQ entry may send its reader, besides the pages that staff edit. */
export const faqPages: Record<string, string> = {
  [paths.contact]: "Contact us",
  [paths.consultation()]: "Free consultation",
  [paths.resources]: "Resources",
};

/** The `id` of a row in the list of missed questions. */
const missedId = requiredText("Missed question", {
  min: 1,
  max: 2 * limits.question,
  missing: "Give the id of a missed question",
});
export const dismissalSchema = form({ id: missedId });

export const faqSchema = form({
  question: requiredText("Question", { min: 1, max: limits.title, missing: "Question is required" }),
  answer: requiredText("Answer", { min: 1, max: limits.faqAnswer, missing: "Answer is required" }),
  path: requiredText("Page", { min: 1, max: limits.url, missing: "Choose a page" }),
  /** Takes that question off the list. */
  settles: optional(missedId),
});
export type Faq = z.output<typeof faqSchema>;

export const revisedFaqSchema = z.extend(faqSchema, { version });
