import * as z from "zod/mini";
import { optional, optionalText, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { mediaAddress, type Picture } from "./media.ts";
import { flag, line, list, position, webAddress } from "./site-fields.ts";

const shared = {
  name: line("Name", limits.name),
  image: optional(mediaAddress("Image")),
  order: position,
  sample: flag("Sample"),
};
const url = optional(webAddress("Link"));
const role = optionalText("Role", 120);

export const mostCertifications = 30;

const certification = z.object({
  name: line("Certification", 100),
  issuer: optionalText("Issuer", 100),
  subject: optionalText("Subject", 150),
});

const shapes = {
  profile: {
    role,
    headline: optionalText("Headline", 200),
    bio: optionalText("Biography", 1000),
    url,
    certifications: list("Certifications", certification, mostCertifications),
  },
  logo: { url },
  accreditation: { detail: optionalText("Detail", 200), url },
  testimonial: {
    quote: requiredText("Quotation", { min: 1, max: 1000, missing: "Quotation is required" }),
    role,
    company: optionalText("Company", limits.company),
  },
};

const ofKind = <Kind extends keyof typeof shapes, More extends z.core.$ZodLooseShape>(
  kind: Kind,
  more: More,
) => z.object({ kind: z.literal(kind), ...shared, ...shapes[kind], ...more });

const eachKind = <More extends z.core.$ZodLooseShape>(more: More) =>
  z.discriminatedUnion(
    "kind",
    [
      ofKind("profile", more),
      ofKind("logo", more),
      ofKind("accreditation", more),
      ofKind("testimonial", more),
    ],
    "Kind must be profile, logo, accreditation or testimonial",
  );

export const proofSchema = eachKind({});
export const revisedProofSchema = eachKind({ version });

export type Proof = z.output<typeof proofSchema>;
export type ProofKind = Proof["kind"];

/** A byline or a webinar names a person in plain text, so a profile answers to the names that it has had. */
export type StoredProof = Proof & { id: string; formerNames: string[] };
export type ProofOf<Kind extends ProofKind> = Extract<StoredProof, { kind: Kind }>;

export const proofLabels = {
  profile: "Profile",
  logo: "Client logo",
  accreditation: "Accreditation",
  testimonial: "Testimonial",
};

/** A profile, as an article or a webinar shows it. */
export interface Byline extends Pick<ProofOf<"profile">, "name" | "role" | "bio" | "url"> {
  photo: Picture | null;
  certifications: string[];
}
