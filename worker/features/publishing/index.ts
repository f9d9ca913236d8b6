export { publishingAdminRoutes } from "./admin-routes.ts";
export { publicationRoutes } from "./routes.ts";
export { articleSlugs, articleStatements, type ImportedArticle, moveImageInPieces } from "./import-articles.ts";
