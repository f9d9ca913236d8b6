export { calendarFeedRoutes, consultationAdminRoutes } from "./admin-routes.ts";
export {
  bookedTime,
  bookedWith,
  neverBooked,
} from "./bookings.ts";
export { consultantRoutes } from "./consultant-routes.ts";
export { ownConsultationRoutes } from "./own-routes.ts";
export { consultationRoutes } from "./routes.ts";
