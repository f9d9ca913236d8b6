export { movingInRoutes } from "./routes.ts";
