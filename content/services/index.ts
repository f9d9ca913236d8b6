import type { ServiceCard, ServiceGroup, ServicePage } from "./types.ts";

// A service exists because its file does.
export const serviceRecords = Object.values(
  import.meta.glob<{ card: ServiceCard; page: ServicePage }>("./records/*.ts", { eager: true }),
);

/** In the order of the menu. A group that staff add comes after these. */
export const groupTitles: Record<ServiceGroup, string> = {
  test: "Test",
  protect: "Protect",
  detect: "Detect and respond",
  microsoft: "Microsoft",
  advise: "Advise and train",
};
