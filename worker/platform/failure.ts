import type { ErrorBody, ErrorCode } from "#contracts/errors.ts";

/** What the audit log is to say of a refusal. */
export interface Evidence {
  action: "sign_in.failed" | "code.refused" | "proof.failed" | "access.refused" | "token.refused";
  /** For someone who is not signed in: the account whose password they gave, or the one that they tried. */
  actorId?: string;
  subjectId?: string | undefined;
  reason?: string;
}

interface Details extends Omit<ErrorBody["error"], "code" | "message"> {
  retryAfterSeconds?: number;
}

/** An expected refusal. Its message is written for the person who will read it. */
export class Failure extends Error {
  readonly code: ErrorCode;
  readonly details: Details;
  evidence?: Evidence;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  loggedAs(evidence: Evidence): this {
    this.evidence = evidence;
    return this;
  }
}

export function invalidField(field: string, message: string): Failure {
  return new Failure("invalid", message, { fields: { [field]: message } });
}

export function found<T>(record: T | undefined, what: string): T {
  if (record === undefined) throw new Failure("not_found", `There is no such ${what}.`);
  return record;
}
