export { visitRoutes } from "./routes.ts";
export type { Days } from "./totals.ts";
export { countedAs, others, readDays, readTotals } from "./totals.ts";
