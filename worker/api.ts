import { Hono } from "hono";
import { archiveRoutes } from "#worker/features/archive/index.ts";
import { companyAdminRoutes, memberAdminRoutes, ownCompanyRoutes } from "#worker/features/companies/index.ts";
import { dealAdminRoutes } from "#worker/features/deals/index.ts";
import {
  engagementAdminRoutes,
  engagementRoutes,
  findingAdminRoutes,
  findingRoutes,
} from "#worker/features/engagements/index.ts";
import { clientFileAdminRoutes, clientFileRoutes } from "#worker/features/files/index.ts";
import {
  proposalAdminRoutes,
  proposalInvoiceRoutes,
  proposalRoutes,
} from "#worker/features/proposals/index.ts";
import { reportPeopleRoutes, reportRoutes, trafficRoutes } from "#worker/features/reports/index.ts";
import { segmentRoutes } from "#worker/features/segments/index.ts";
import { visitRoutes } from "#worker/features/visits/index.ts";
import { accountRoutes, authRoutes, peopleRoutes, signedIn, tokenRoutes } from "./features/accounts/index.ts";
import { assistantAdminRoutes, assistantRoutes } from "./features/assistant/index.ts";
import { auditRoutes, logFailures } from "./features/audit/index.ts";
import { bounceAdminRoutes, resendHookRoutes } from "./features/bounces/index.ts";
import {
  calendarFeedRoutes,
  consultantRoutes,
  consultationAdminRoutes,
  consultationRoutes,
  ownConsultationRoutes,
} from "./features/consultations/index.ts";
import { addressRoutes, deskAdminRoutes } from "./features/desk/index.ts";
import { emergencyAdminRoutes, emergencyRoutes, onCallRoutes } from "./features/emergency/index.ts";
import { inboxAdminRoutes, localAnswerRoutes } from "./features/inbox/index.ts";
import { invoiceAdminRoutes, ownInvoiceRoutes } from "./features/invoices/index.ts";
import { enquiryRoutes, leadAdminRoutes } from "./features/leads/index.ts";
import { mediaAdminRoutes } from "./features/media/index.ts";
import { movingInRoutes } from "./features/moving-in/index.ts";
import { newsletterAdminRoutes, newsletterRoutes } from "./features/newsletter/index.ts";
import { correctionRoutes, ownDataRoutes, privacyAdminRoutes } from "./features/privacy/index.ts";
import { publicationRoutes, publishingAdminRoutes } from "./features/publishing/index.ts";
import { redirectAdminRoutes } from "./features/redirects/index.ts";
import { searchAdminRoutes, searchRoutes } from "./features/search/index.ts";
import { securityToolRoutes } from "./features/security-tools/index.ts";
import { pageAdminRoutes, retentionRoutes, siteAdminRoutes } from "./features/site/index.ts";
import { healthRoutes, statusAdminRoutes } from "./features/status/index.ts";
import { webhookRoutes } from "./features/webhooks/index.ts";
import {
  ownRegistrationRoutes,
  registrantAdminRoutes,
  webinarAdminRoutes,
  webinarRoutes,
} from "./features/webinars/index.ts";
import { openApiRoutes } from "./openapi/routes.ts";
import type { PublicEnv, SignedInEnv } from "./platform/http/context.ts";
import { needing, on, refuseUndeclared } from "./platform/http/permits.ts";
import { mailboxRoutes } from "./platform/mail/mailbox-routes.ts";
import { deliveryAdminRoutes } from "./platform/outbox/admin-routes.ts";
import { sitePageRoutes, unsavedPageRoutes } from "./site-pages.ts";

const forAnyone = new Hono<PublicEnv>()
  .route("/health", healthRoutes)
  .route("/auth", authRoutes)
  .route("/dev/mail", mailboxRoutes)
  .route("/dev/mail", localAnswerRoutes)
  .route("/hooks", resendHookRoutes)
  .route("/newsletter", newsletterRoutes)
  .route("/publications", publicationRoutes)
  .route("/search", searchRoutes)
  .route("/site", sitePageRoutes)
  .route("/proposals", proposalRoutes)
  .route("/visits", visitRoutes)
  .route("/", consultationRoutes)
  .route("/tools", securityToolRoutes)
  .route("/assistant", assistantRoutes)
  .route("/emergencies", emergencyRoutes)
  .route("/", webinarRoutes)
  .route("/", enquiryRoutes)
  .route(
    "/",
    openApiRoutes((): Pick<Hono, "routes"> => api),
  );

const ownRoutes = new Hono<SignedInEnv>()
  .route("/", accountRoutes)
  .route("/", ownDataRoutes)
  .route("/", ownConsultationRoutes)
  .route("/", ownRegistrationRoutes)
  .route("/", ownInvoiceRoutes)
  .route("/", ownCompanyRoutes)
  .route("/", engagementRoutes("client"))
  .route("/", findingRoutes("client"))
  .route("/", clientFileRoutes("client"));

const forMembers = new Hono<SignedInEnv>().use(signedIn("account")).route("/", on("account", ownRoutes));

// A permission belongs to a group, so a new route in one cannot go without it.
const forTheTeam = new Hono<SignedInEnv>()
  .use(signedIn("admin"), refuseUndeclared)
  .route("/", on("publications", publishingAdminRoutes))
  .route("/", on("site", mediaAdminRoutes))
  .route("/site", on("site", siteAdminRoutes))
  .route("/site", needing("legal:write", retentionRoutes))
  .route("/pages", on("site", unsavedPageRoutes))
  .route("/pages", on("site", pageAdminRoutes))
  .route("/", on("site", searchAdminRoutes))
  .route("/", on("site", redirectAdminRoutes))
  .route("/", on("site", movingInRoutes))
  .route("/", on("webinars", webinarAdminRoutes))
  .route("/reports", needing("visits:read", trafficRoutes))
  .route("/tokens", on("tokens", tokenRoutes))

  .route("/", on("registrants", registrantAdminRoutes))
  .route("/", needing("privacy:write", privacyAdminRoutes))
  .route("/newsletter", on("newsletter", newsletterAdminRoutes))
  .route("/", on("emergencies", emergencyAdminRoutes))
  .route("/", on("invoices", invoiceAdminRoutes))
  .route("/", on("invoices", proposalInvoiceRoutes))
  .route("/", on("deals", dealAdminRoutes))
  .route("/", on("deals", proposalAdminRoutes))
  .route("/", on("clients", companyAdminRoutes))
  .route("/", on("clients", engagementAdminRoutes))
  .route("/", needing("members:write", memberAdminRoutes))
  .route("/", on("reports", findingAdminRoutes))
  .route("/", on("reports", clientFileAdminRoutes))
  .route("/", on("calendar", consultationAdminRoutes))
  .route("/", on("calendar", consultantRoutes))
  .route("/", needing("calendar:subscribe", calendarFeedRoutes))
  .route("/", on("questions", assistantAdminRoutes))
  .route("/", on("operations", statusAdminRoutes))
  .route("/", on("operations", deliveryAdminRoutes))
  .route("/bounces", on("operations", bounceAdminRoutes))
  .route("/", on("inbox", inboxAdminRoutes))
  .route("/reports", on("marketing", reportRoutes))
  .route("/reports", on("leads", reportPeopleRoutes))
  .route("/", on("leads", segmentRoutes))
  .route("/", on("leads", correctionRoutes))
  .route("/", on("leads", leadAdminRoutes))
  .route("/", on("leads", deskAdminRoutes))
  .route("/", needing("addresses:write", addressRoutes))

  .route("/", on("people", peopleRoutes))
  .route("/", needing("audit:read", auditRoutes))
  .route("/", needing("archive:read", archiveRoutes))
  .route("/webhooks", on("webhooks", webhookRoutes))
  .route("/on-call", needing("on-call:write", onCallRoutes));

export const api = new Hono<PublicEnv>()
  .use(logFailures)
  .route("/", needing("nothing", forAnyone))
  .route("/account", forMembers)
  .route("/admin", forTheTeam);

export type Api = typeof api;
