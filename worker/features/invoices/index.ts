export { invoiceAdminRoutes, ownInvoiceRoutes } from "./routes.ts";
export { newInvoice, nextInvoiceNumber, refuseTakenNumber } from "./save-invoice.ts";
