export type { Side, Viewer } from "./access.ts";
export {
  countDownload,
  inArchive,
  loadCompany,
  logForCompany,
  mayOpenSealed,
  requireSecondFactor,
  seenBy,
  stillSeenBy,
  viewer,
} from "./access.ts";
export { mailMembers, membersOf } from "./members.ts";
export { companyAdminRoutes, memberAdminRoutes, ownCompanyRoutes } from "./routes.ts";
export { newCompany } from "./save-company.ts";
