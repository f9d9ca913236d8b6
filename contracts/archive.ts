import * as z from "zod/mini";
import { proofSchema } from "./accounts.ts";
import { flag } from "./site-fields.ts";

export const archiveSchema = z.extend(proofSchema, { withClients: flag("withClients") });
export type ArchiveRequest = z.output<typeof archiveSchema>;

export const archiveLinkMinutes = 60;
