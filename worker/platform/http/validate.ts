import { zValidator } from "@hono/zod-validator";
import type * as z from "zod/mini";
import type { FieldErrors } from "#contracts/errors.ts";
import { limits } from "#contracts/limits.ts";
import { Failure } from "../failure.ts";
import { limitBody } from "./body.ts";
import { noted } from "./route-notes.ts";

type Checked = { success: true } | { success: false; error: { issues: z.core.$ZodIssue[] } };

export function invalidInput(issues: z.core.$ZodIssue[]): Failure {
  const fields: FieldErrors = {};
  for (const { path, message } of issues) if (path.length > 0) fields[path.join(".")] ??= message;
  const details = Object.keys(fields).length > 0 ? { fields } : {};
  return new Failure("invalid", issues[0]?.message ?? "The request is not valid.", details);
}

function refuseInvalid(result: Checked): void {
  if (!result.success) throw invalidInput(result.error.issues);
}

/** The only way that a route reads JSON, so none can forget the size limit. */
export function jsonBody<T extends z.ZodMiniType>(schema: T, maxBytes: number = limits.formBytes) {
  const validate = zValidator("json", schema, refuseInvalid);
  const limited: typeof validate = async (c, next) => {
    // HTTP holds a body to the length that it declares, so a short one need not be counted and copied.
    const declared = c.req.header("Transfer-Encoding") ? Number.NaN : Number(c.req.header("Content-Length"));
    if (!(declared <= maxBytes)) await limitBody(c, maxBytes);
    if (!/^application\/json\b/i.test(c.req.header("Content-Type") ?? "")) {
      throw new Failure("invalid", "Send the body as JSON, with Content-Type: application/json.");
    }
    return validate(c, next);
  };
  return noted(limited, { json: schema });
}

export function query<T extends z.ZodMiniType>(schema: T) {
  return noted(zValidator("query", schema, refuseInvalid), { query: schema });
}
