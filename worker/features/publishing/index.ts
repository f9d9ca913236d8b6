export { publishingAdminRoutes } from "./admin-routes.ts";
export { latestPieces } from "./latest-pieces.ts";
export { publicationRoutes } from "./routes.ts";
