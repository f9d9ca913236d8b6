// Ten times the input may cost fifteen times the time, and the largest whitepapers, library and import must fit a Worker.

import { measureArchive } from "./growth/archive.ts";
import { measureClientFiles } from "./growth/client-files.ts";
import { measureImages } from "./growth/images.ts";
import { measureIncomingMail } from "./growth/incoming-mail.ts";
import { measureLargest } from "./growth/largest.ts";
import { measureLibrary } from "./growth/library.ts";
import { measureImport } from "./growth/moving-in.ts";
import { measureMarkdown, measurePdfs, measureSlots } from "./growth/ratios.ts";
import { measureReports } from "./growth/reports.ts";
import { reportMachine } from "./report.ts";

const parts = {
  markdown: measureMarkdown,
  pdfs: measurePdfs,
  slots: measureSlots,
  largest: measureLargest,
  images: measureImages,
  incoming: measureIncomingMail,
  files: measureClientFiles,
  reports: measureReports,
  export: measureArchive,
  library: measureLibrary,
  import: measureImport,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown)
  throw new Error(`There is no part called ${unknown}. They are ${Object.keys(parts).join(", ")}.`);
reportMachine();
for (const [name, measure] of Object.entries(parts))
  if (asked.length === 0 || asked.includes(name)) await measure();
