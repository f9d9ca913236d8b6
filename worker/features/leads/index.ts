export { leadAdminRoutes } from "./admin-routes.ts";
export { leadEvent } from "./announce-lead.ts";
export {
  changeRequest,
  closeLeads,
  deleteLeads,
  markAsSpam,
  seenBy,
  settleLeads,
  snoozeLeads,
  waitAgain,
} from "./change-leads.ts";
export { teamNotification } from "./emails.ts";
export {
  contactStage,
  isOpen,
  isSnoozed,
  isUnanswered,
  leadList,
  matching,
  waitingSince,
} from "./filters.ts";
export { enquiryRoutes } from "./routes.ts";
export { leadStatements, newLead } from "./store-lead.ts";
