export { loadDeal } from "./read-deals.ts";
export { dealAdminRoutes } from "./routes.ts";
export { dealChanges } from "./save-deal.ts";
export { finishTasks, taskOn } from "./tasks.ts";
