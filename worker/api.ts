import { Hono } from "hono";
import {
  accountRoutes,
  auditRoutes,
  authRoutes,
  peopleRoutes,
  requireRole,
} from "./features/accounts/index.ts";
import { assistantAdminRoutes, assistantRoutes } from "./features/assistant/index.ts";
import { bounceAdminRoutes, resendHookRoutes } from "./features/bounces/index.ts";
import {
  consultantRoutes,
  consultationAdminRoutes,
  consultationRoutes,
  ownConsultationRoutes,
} from "./features/consultations/index.ts";
import { deskAdminRoutes } from "./features/desk/index.ts";
import { emergencyAdminRoutes, emergencyRoutes, onCallRoutes } from "./features/emergency/index.ts";
import { inboxAdminRoutes, localAnswerRoutes } from "./features/inbox/index.ts";
import { invoiceAdminRoutes, ownInvoiceRoutes } from "./features/invoices/index.ts";
import { enquiryRoutes, leadAdminRoutes } from "./features/leads/index.ts";
import { mediaAdminRoutes } from "./features/media/index.ts";
import { movingInRoutes } from "./features/moving-in/index.ts";
import { newsletterAdminRoutes, newsletterRoutes } from "./features/newsletter/index.ts";
import { ownDataRoutes, privacyAdminRoutes } from "./features/privacy/index.ts";
import { publicationRoutes, publishingAdminRoutes } from "./features/publishing/index.ts";
import { redirectAdminRoutes } from "./features/redirects/index.ts";
import { searchAdminRoutes, searchRoutes } from "./features/search/index.ts";
import { securityToolRoutes } from "./features/security-tools/index.ts";
import { pageAdminRoutes, siteAdminRoutes } from "./features/site/index.ts";
import { healthRoutes, statusAdminRoutes } from "./features/status/index.ts";
import { webhookRoutes } from "./features/webhooks/index.ts";
import { ownRegistrationRoutes, webinarAdminRoutes, webinarRoutes } from "./features/webinars/index.ts";
import type { PublicEnv, SignedInEnv } from "./platform/http/context.ts";
import { guardEach } from "./platform/http/guards.ts";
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
  .route("/", consultationRoutes)
  .route("/tools", securityToolRoutes)
  .route("/assistant", assistantRoutes)
  .route("/emergencies", emergencyRoutes)
  .route("/", webinarRoutes)
  .route("/", enquiryRoutes);

// The guard belongs to the group, so a new route in one cannot go without it.
const forMembers = new Hono<SignedInEnv>()
  .use(requireRole("member"))
  .route("/", accountRoutes)
  .route("/", ownDataRoutes)
  .route("/", ownConsultationRoutes)
  .route("/", ownRegistrationRoutes)
  .route("/", ownInvoiceRoutes);

const forStaff = new Hono<SignedInEnv>()
  .use(requireRole("staff"))
  .route("/", publishingAdminRoutes)
  .route("/", mediaAdminRoutes)
  .route("/site", siteAdminRoutes)
  .route("/pages", unsavedPageRoutes)
  .route("/pages", pageAdminRoutes)
  .route("/", privacyAdminRoutes)
  .route("/newsletter", newsletterAdminRoutes)
  .route("/", leadAdminRoutes)
  .route("/", emergencyAdminRoutes)
  .route("/", invoiceAdminRoutes)
  .route("/", consultationAdminRoutes)
  .route("/", consultantRoutes)
  .route("/", statusAdminRoutes)
  .route("/", webinarAdminRoutes)
  .route("/", assistantAdminRoutes)
  .route("/", searchAdminRoutes)
  .route("/", redirectAdminRoutes)
  .route("/", movingInRoutes)
  .route("/", deliveryAdminRoutes)
  .route("/bounces", bounceAdminRoutes)
  .route("/", inboxAdminRoutes)
  .route("/", deskAdminRoutes);

export const ownerRoutes = new Hono<SignedInEnv>()
  .route("/", peopleRoutes)
  .route("/", auditRoutes)
  .route("/webhooks", webhookRoutes)
  .route("/on-call", onCallRoutes);
const forOwners = guardEach(ownerRoutes.routes, requireRole("owner")).route("/", ownerRoutes);

export const api = new Hono<PublicEnv>()
  .route("/", forAnyone)
  .route("/account", forMembers)
  .route("/admin", forOwners)
  .route("/admin", forStaff);

export type Api = typeof api;
