import * as z from "zod/mini";
import { email, form, instant, optionalText, reference, requiredText, token, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { line } from "./site-fields.ts";

export const subscriptionSchema = form({ email });

export const issueSchema = form({
  subject: requiredText("Subject", { min: 1, max: limits.title, missing: "Subject is required" }),
  content: requiredText("Content", { min: 1, max: limits.issue, missing: "Content is required" }),
  /** Null is every subscriber, and no topic. Left out, each stays as it is. */
  segmentId: z.optional(reference("segment")),
  topicId: z.optional(reference("topic")),
});
export type IssueText = z.output<typeof issueSchema>;

export const revisedIssueSchema = z.extend(issueSchema, { version });

export const audienceSchema = z.pick(issueSchema, { segmentId: true, topicId: true });
export type Audience = z.output<typeof audienceSchema>;

export const scheduleSchema = form({ at: instant });

export const topicSchema = form({ name: line("Name", 60), description: optionalText("Description", 200) });
export type Topic = z.output<typeof topicSchema>;

export const preferencesSchema = form({
  token,
  /** By the topic's id. One that is left out stays as it is. */
  topics: z
    .record(z.uuid(), z.boolean(), "topics must give true or false for each topic's id")
    .check(
      z.refine(
        (topics) => Object.keys(topics).length <= limits.newsletterTopics,
        `There are ${limits.newsletterTopics} topics at most`,
      ),
    ),
});
