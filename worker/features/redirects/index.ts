export { addressKey } from "./address-keys.ts";
export { followRedirects } from "./follow.ts";
export { evidentUse, usesOf } from "./in-use.ts";
export { redirectAdminRoutes } from "./routes.ts";
export { redirectStatements } from "./save-redirect.ts";
