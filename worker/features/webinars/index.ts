export { registrantAdminRoutes, webinarAdminRoutes } from "./admin-routes.ts";
export { ownRegistrationRoutes } from "./own-routes.ts";
export { webinarRoutes } from "./routes.ts";
