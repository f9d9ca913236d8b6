export { type Finding, isPublicPage, rank, siteMap } from "./ranking.ts";
export { searchAdminRoutes, searchRoutes } from "./routes.ts";
export { type Query, readQuery } from "./spelling.ts";
export { stemsOf } from "./terms.ts";
export { refreshIndex, reindex } from "./update-index.ts";
