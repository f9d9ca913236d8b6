export { readEntry } from "./entries.ts";
export { logFailures } from "./failures.ts";
export { auditRoutes } from "./routes.ts";
