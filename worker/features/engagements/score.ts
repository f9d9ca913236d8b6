import type { FindingInput, Severity } from "#contracts/findings.ts";
import { invalidField } from "#worker/platform/failure.ts";

/** CVSS 2 has no Critical, and no band for zero. */
function severityOf(score: number, isVersion2: boolean): Severity {
  if (score >= 9 && !isVersion2) return "critical";
  if (score >= 7) return "high";
  if (score >= 4) return "medium";
  return score > 0 ? "low" : "info";
}

export interface Scored extends FindingInput {
  severity: Severity;
  score: number | null;
  /** No severity was chosen, so it changes with the vector. */
  followsScore: boolean;
}

/** Adds the vector's score, with any temporal and environmental metrics counted, and a severity if it has none. */
export async function scored(finding: FindingInput): Promise<Scored> {
  const { severity } = finding;
  if (!finding.cvssVector) {
    if (!severity) throw invalidField("severity", "Give a severity, or a CVSS vector");
    return { ...finding, severity, score: null, followsScore: false };
  }
  const { fromVector } = (await import("ae-cvss-calculator")).default;
  const cvssVector = finding.cvssVector
    .replace(/[\s()]|\/$/g, "")
    .toUpperCase()
    .replace("/AU:", "/Au:")
    .replace(/(?<=\/U:)\w+/, (colour) => colour.charAt(0) + colour.slice(1).toLowerCase());
  const metrics = cvssVector.split("/").map((part) => part.split(":")[0]);
  const vector = new Set(metrics).size === metrics.length ? fromVector(cvssVector) : undefined;
  if (!vector?.isBaseFullyDefined()) {
    const example = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N";
    throw invalidField("cvssVector", `This is not a whole CVSS 2, 3 or 4 vector, such as ${example}`);
  }
  const { overall } = vector.calculateScores();
  return {
    ...finding,
    cvssVector,
    score: overall,
    followsScore: !severity,
    severity: severity ?? severityOf(overall, metrics.includes("Au")),
  };
}
