import * as z from "zod/mini";
import {
  browserZone,
  calendarDay,
  email,
  form,
  instant,
  optional,
  optionalText,
  requiredText,
  version,
} from "./fields.ts";
import { limits } from "./limits.ts";

const name = requiredText("Name", { min: 2, max: limits.name, missing: "Name is required" });

export const registrationSchema = form({
  name,
  email,
  company: requiredText("Company", { min: 2, max: limits.company, missing: "Company name is required" }),
  jobTitle: requiredText("Job title", { min: 2, max: limits.title, missing: "Job title is required" }),
  reminderDate: optional(calendarDay),
  timeZone: browserZone,
});
export type RegistrationRequest = z.output<typeof registrationSchema>;

export const suggestionSchema = form({
  name,
  email,
  topic: requiredText("Topic", { min: 5, max: limits.title, missing: "Topic title is required" }),
  description: requiredText("Description", {
    min: 20,
    max: limits.message,
    missing: "Please provide a brief description of your topic idea",
  }),
});
export type Suggestion = z.output<typeof suggestionSchema>;

export const suggestionStatuses = ["new", "shortlisted", "declined"] as const;
export const reviewSchema = form({
  status: z.enum(suggestionStatuses, "Status must be new, shortlisted or declined"),
});

function httpsLink(label: string) {
  const missing = `${label} must be an https address`;
  return optional(
    requiredText(label, { min: 1, max: limits.url, missing }).check(
      z.refine((url) => /^https:\/\/[^\s\p{Cc}]+$/iu.test(url) && URL.canParse(url), missing),
    ),
  );
}

const badLength = "Length must be from 5 to 480 minutes";

export const webinarSchema = form({
  title: requiredText("Title", { min: 1, max: limits.title, missing: "Title is required" }),
  description: requiredText("Description", { min: 1, max: 2000, missing: "Description is required" }),
  presenter: requiredText("Presenter", { min: 1, max: limits.name, missing: "Presenter is required" }),
  startsAt: instant.check(z.regex(/^2\d{3}/, "The year must be from 2000 to 2999")),
  minutes: z.int(badLength).check(z.gte(5, badLength), z.lte(480, badLength)),
  joinUrl: httpsLink("Join link"),
  published: z.boolean("Published must be true or false"),
  illustrative: z.optional(z.boolean("Illustrative must be true or false")),
});
export type WebinarDetails = z.output<typeof webinarSchema>;

export const revisedWebinarSchema = z.extend(webinarSchema, { version });

const recordingUrl = httpsLink("Recording link");
const notes = optionalText("Notes", limits.message);

export const recordingFormSchema = form({ recordingUrl, notes, version });

/** Blank fields remove the recording. A body that names neither is more likely a slip. */
export const recordingSchema = form({
  recordingUrl: z.optional(recordingUrl),
  notes: z.optional(notes),
  ifVersion: z.optional(version),
}).check(
  z.refine(({ recordingUrl, notes }) => recordingUrl !== undefined || notes !== undefined, {
    path: ["recordingUrl"],
    error: "Give a recording link, notes or both",
  }),
);
export type Recording = z.output<typeof recordingSchema>;

export const missedSchema = form({ missed: z.boolean("missed must be true or false") });
