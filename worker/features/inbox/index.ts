export { localAnswerRoutes } from "./local-answer.ts";
export { inboxAdminRoutes } from "./routes.ts";
export { takeEmail } from "./take-mail.ts";
