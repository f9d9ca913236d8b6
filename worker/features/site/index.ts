export { retentionRoutes, siteAdminRoutes } from "./admin-routes.ts";
export {
  bylineOf,
  catalogue,
  findService,
  type LivePage,
  leadsSomewhere,
  livePageAt,
  serviceTitle,
} from "./catalogue.ts";
export { type ImportedPage, moveImageInPages, newPageStatements, pageSlugs } from "./import-pages.ts";
export { pageAdminRoutes } from "./page-routes.ts";
export { liveContent, previewContent } from "./read-pages.ts";
export { showChange } from "./saved-site.ts";
export { siteView } from "./site-view.ts";
