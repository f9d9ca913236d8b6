export { clientFileAdminRoutes, clientFileRoutes } from "./routes.ts";
