import type { Manifest } from "#worker/platform/manifest.ts";
import { archivedClientFiles, deleteEndedFiles } from "./files.ts";
import { clientFiles } from "./tables.ts";
export const manifest: Manifest = {
  jobs: { deleteEndedFiles },
  sealed: [
    { table: clientFiles, value: clientFiles.sealedKey, stored: (sealedKey) => ({ sealedKey }) },
    { table: clientFiles, value: clientFiles.sealedName, stored: (sealedName) => ({ sealedName }) },
  ],
  archive: {
    tables: [{ table: clientFiles, without: [clientFiles.sealedKey, clientFiles.sealedName] }],
    files: archivedClientFiles,
  },
  personalData: [
    {
      table: clientFiles,
      columns: [clientFiles.createdAt],
      foundBy: { userId: clientFiles.uploaderId },
      purpose: "When they uploaded a file. The file is the company's",
      // Its foreign key takes the person out of it.
      erasedBy: {},
    },
  ],
};
