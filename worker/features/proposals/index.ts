export { proposalAdminRoutes, proposalInvoiceRoutes, proposalRoutes } from "./routes.ts";
