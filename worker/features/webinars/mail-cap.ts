import { and, eq, gt, ne, type SQL, sql } from "drizzle-orm";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Registration } from "./tables.ts";

const mostInADay = 3;

/** Anyone can register an address, and a member can cancel and register again, so an inbox could be flooded. */
export function isUnderMailCap({ id, email }: Pick<Registration, "id" | "email">, kind: string): SQL {
  const recent = and(
    eq(outbox.formId, id),
    eq(outbox.recipient, email),
    eq(outbox.kind, kind),
    ne(outbox.status, "cancelled"),
    gt(outbox.createdAt, new Date(Date.now() - 86_400_000)),
  );
  return sql`(select count(*) from ${outbox} indexed by outbox_form_id where ${recent}) < ${mostInADay}`;
}
