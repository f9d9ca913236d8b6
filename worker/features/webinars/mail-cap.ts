import { eq, ne, type SQL } from "drizzle-orm";
import { hasRoomForMail } from "#worker/platform/outbox/mail-cap.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Registration } from "./tables.ts";

const mostInADay = 3;

/** Anyone can register an address, and a member can cancel and register again, so an inbox could be flooded. */
export function isUnderMailCap({ id, email }: Pick<Registration, "id" | "email">, kind: string): SQL {
  return hasRoomForMail(
    { most: mostInADay, hours: 24, index: "outbox_form_id" },
    eq(outbox.formId, id),
    eq(outbox.recipient, email),
    eq(outbox.kind, kind),
    ne(outbox.status, "cancelled"),
  );
}
