export { deskAdminRoutes } from "./admin-routes.ts";
export { addressRoutes } from "./identity-routes.ts";
export { loadContact } from "./read-contacts.ts";
export { answered, changeContact, record, type Work } from "./work-contact.ts";
