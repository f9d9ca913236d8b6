export { publishingAdminRoutes } from "./admin-routes.ts";
export {
  articleSlugs,
  articleStatements,
  type ImportedArticle,
  moveImageInPieces,
} from "./import-articles.ts";
export { latestPieces } from "./latest-pieces.ts";
export { publicationRoutes } from "./routes.ts";
export { typesetDocument } from "./whitepaper-file.ts";
