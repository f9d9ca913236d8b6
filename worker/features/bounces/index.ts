export { bounceAdminRoutes, resendHookRoutes } from "./routes.ts";
export { stoppedAddresses } from "./stops.ts";
