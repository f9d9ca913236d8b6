import type { Manifest } from "#worker/platform/manifest.ts";
import { contactTags, segments } from "./tables.ts";
export const manifest: Manifest = {
  archive: { tables: [{ table: segments }, { table: contactTags }] },
  personalData: [
    { table: segments, columns: [], foundBy: {}, purpose: "Saved conditions, which list no one" },
    {
      table: contactTags,
      columns: [contactTags.tag],
      foundBy: { contactId: contactTags.contactId },
      movedByMerge: contactTags.contactId,
      purpose: "Tags that staff have given them",
    },
  ],
};
