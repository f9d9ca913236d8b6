export { correctionRoutes, privacyAdminRoutes } from "./admin-routes.ts";
export { ownDataRoutes } from "./routes.ts";
