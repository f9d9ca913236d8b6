export { newEngagement } from "./engagements.ts";
export { engagementAdminRoutes, engagementRoutes, findingAdminRoutes, findingRoutes } from "./routes.ts";
