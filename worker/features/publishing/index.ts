export { publishingAdminRoutes } from "./admin-routes.ts";
export { publicationRoutes } from "./routes.ts";
