import type { LucideIcon } from "lucide-react";
import { founderExpertise } from "./founder-expertise.ts";
import { offeredIcons } from "./icons.ts";
import { serviceRecords } from "./services/index.ts";

const inRecords = serviceRecords.flatMap(({ card, page }) => [card, ...page.sections]);

/** A block stores an icon's name. */
export const icons = new Map<string | null | undefined, LucideIcon>(
  [...offeredIcons, ...[...inRecords, ...founderExpertise].map(({ icon }) => icon)].map((icon) => [
    icon.displayName,
    icon,
  ]),
);

const files = import.meta.glob<string>(["./artwork/*.svg", "./services/artwork/*.svg"], {
  eager: true,
  import: "default",
  query: "?raw",
});

/** By the name of the file. */
export const artworks = new Map<string | null, string>(
  Object.entries(files).map(([file, svg]) => [file.slice(file.lastIndexOf("/") + 1, -".svg".length), svg]),
);
