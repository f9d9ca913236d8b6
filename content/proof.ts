import { proofSchema, type StoredProof } from "#contracts/proof.ts";
import { brand } from "./brand.ts";

export const founderId = "founder";

const { name, role, title, confirmed, certifications } = brand.founder;

const files = {
  [founderId]: {
    kind: "profile",
    order: 1,
    name,
    role,
    headline: title,
    certifications,
    sample: !confirmed || certifications.some((each) => !each.confirmed),
  },
  ...Object.fromEntries(
    brand.badges.map(({ label, confirmed }, index) => [
      `badge-${label.toLowerCase().replace(/[^\p{L}\d]+/gu, "-")}`,
      { kind: "accreditation", order: index + 1, name: label, sample: !confirmed },
    ]),
  ),
};

/** The profiles and accreditations of a site that nobody has edited, by id. */
export const defaultProof: Record<string, StoredProof> = Object.fromEntries(
  Object.entries(files).map(([id, file]) => [id, { ...proofSchema.parse(file), id, formerNames: [] }]),
);
