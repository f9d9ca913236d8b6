import * as z from "zod/mini";
import { messageText, upToLeadId } from "./desk.ts";
import { email, form, instant, optional, optionalText, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { rankedQuerySchema } from "./lists.ts";

export const inboxViews = {
  waiting: "Waiting",
  mine: "Mine",
  unassigned: "Unassigned",
  snoozed: "Snoozed",
} as const;
export type InboxView = keyof typeof inboxViews;
const views = Object.keys(inboxViews) as [InboxView];

export const inboxQuerySchema = z.extend(rankedQuerySchema, {
  view: z.optional(z.enum(views, `View must be one of ${views.join(", ")}`)),
});

/** As people paste them, with or without names. */
const addressesIn = (typed: string): string[] =>
  typed
    .replace(/"[^"]*"/g, "")
    .split(/[,;\n]/)
    .flatMap((entry) => /<([^<>]*)>/.exec(entry)?.[1] ?? entry.match(/\S+/g) ?? []);

const cc = z.pipe(
  z.nullish(
    z.union(
      [z.string().check(z.maxLength(limits.message)), z.array(z.string())],
      "Cc must be a list of addresses",
    ),
  ),
  z.transform((given, { issues }) => {
    const typed = addressesIn([given ?? []].flat().join());
    const refuse = (message: string): number => issues.push({ code: "custom", message, input: given });
    const wrong = typed.find((address) => !email.safeParse(address).success);
    if (wrong !== undefined) refuse(`“${wrong.slice(0, 80)}” is not an email address`);
    if (typed.length > limits.cc) refuse(`A reply can be copied to ${limits.cc} addresses at most`);
    return [...new Set(typed.flatMap((address) => email.safeParse(address).data ?? []))];
  }),
);

const fileName = requiredText("Name", { min: 1, max: limits.fileName, missing: "The file needs a name" });
export const uploadQuerySchema = z.object({ name: fileName });

export interface AttachedFile {
  id: string;
  name: string;
  bytes: number;
}

const attached = z.object(
  {
    id: z.uuid("An attachment needs the id that its upload answered"),
    name: z.optional(fileName),
    bytes: z.optional(z.number()),
  },
  "An attachment must be what its upload answered",
);

const title = (label: string) =>
  requiredText(label, { min: 1, max: limits.title, missing: `${label} is required` });

export const replySchema = form({
  upToLeadId,
  /** With this, the reply is refused if they have written, or a colleague has answered, since that id. */
  seenId: z.nullish(z.uuid("seenId must be an id")),
  /** Left out, it continues the thread that waits, or else the newest. Null begins a new one. */
  threadId: z.optional(optional(z.uuid("threadId must be the id of a thread"))),
  subject: title("Subject"),
  cc,
  text: messageText("Message"),
  attachments: z.optional(
    z
      .array(attached, "Attachments must be a list")
      .check(z.maxLength(limits.replyFiles, `A reply can have ${limits.replyFiles} files at most`)),
  ),
});
export type Reply = z.output<typeof replySchema>;

export const replyBlanks = {
  firstName: "Their first name",
  name: "Their whole name",
  company: "Their company",
};
const blank = /\{\{\s*(\w+)\s*\}\}/g;

/** A blank stays in the text where there is nothing to fill it with. */
export function fillSavedReply(
  text: string,
  { name, company }: { name: string | null; company: string | null },
): string {
  const firstName = name
    ?.replace(/^((mrs?|ms|mx|miss|dr|prof)\.?\s+)+/i, "")
    .replace(/^[^,]+,\s*(?=\p{Lu}\p{Ll}+$)/u, "")
    .split(/[\s,]+/)[0];
  const values = new Map(Object.entries({ firstName, name, company }));
  return text.replace(blank, (whole, word: string) => values.get(word) || whole);
}

const blanksIn = (text: string): string[] => [...text.matchAll(blank)].map(([, word = ""]) => word);

/** `begunIn` is the thread that the form offered as the writing began. */
export const replyFormSchema = z
  .extend(replySchema, { begunIn: z.nullish(z.object({ id: z.string(), subject: z.string() })) })
  .check(
    z.refine(({ text }) => !blanksIn(text).some((word) => Object.hasOwn(replyBlanks, word)), {
      error: "The saved reply has a blank in double braces that could not be filled. Type over it",
      path: ["text"],
    }),
  );

export const savedReplySchema = form({
  title: title("Name"),
  text: messageText("Text").check(
    z.refine(
      (text) => blanksIn(text).every((word) => Object.hasOwn(replyBlanks, word)),
      "Only {{firstName}}, {{name}} and {{company}} can be filled in",
    ),
  ),
});
export const revisedSavedReplySchema = z.extend(savedReplySchema, { version });
export type SavedReply = z.output<typeof savedReplySchema>;

export const signatureSchema = form({ text: optionalText("Signature", limits.signature) });

export const closeSchema = form({ upToLeadId });

const yearMs = 366 * 86_400_000;
export const snoozeSchema = form({
  upToLeadId,
  /** Null ends the snooze. */
  until: z.nullable(
    instant.check(
      z.refine((time) => Date.parse(time) > Date.now(), "Choose a time in the future"),
      z.refine((time) => Date.parse(time) < Date.now() + yearMs, "A snooze lasts a year at most"),
    ),
  ),
});

export const attachSchema = form({ contactId: z.uuid("contactId must be the id of a contact") });

export const leadFromMailSchema = form({
  name: requiredText("Name", { min: 1, max: limits.name, missing: "Name is required" }),
  email,
  company: optionalText("Company", limits.company),
});
export type LeadFromMail = z.output<typeof leadFromMailSchema>;

export const localAnswerSchema = form({ from: email, text: messageText("Message") });

/** What a timeline's `more` holds for a mail in a thread, whichever way it went. */
export interface MailDetails {
  threadId: string;
  files: AttachedFile[];
  others: string[];
  /** For one that came in. */
  sender?: string;
  writtenTo?: string | null;
  hasFolded?: boolean;
  /** For a reply. */
  problem?: string | null;
}

export const withoutRe = (subject: string): string => subject.replace(/^((re|aw|sv|antw)\s?:\s*)+/i, "");

/** A reply address's mail id and signature, by their look. Only the Worker can check them. */
export const replyTagIn = (address: string): string | undefined =>
  /\+([\da-z]{50})@/.exec(address.toLowerCase())?.[1];

/** Ids sort by time, and this one first. */
export const beforeAnything = "00000000-0000-0000-0000-000000000000";
