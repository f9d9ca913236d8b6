export { figuresFor } from "./funnel.ts";
export { reportPeopleRoutes, reportRoutes, trafficRoutes } from "./routes.ts";
