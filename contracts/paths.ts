import type { PublicationType } from "./publication-kinds.ts";

const shelves = { article: "/blog", whitepaper: "/whitepapers", "case-study": "/case-studies" } as const;

export const withQuery = (path: string, name: string, value?: string): string =>
  value ? `${path}?${new URLSearchParams({ [name]: value })}` : path;

/** Every page address outside the admin area. The router, links and mail all build theirs here. */
export const paths = {
  home: "/",
  contact: "/#contact",
  consultation: (service?: string) => withQuery("/consultation", "service", service),
  /** Where the two lead forms go when scripts are off. */
  sendEnquiry: "/enquiry/send",
  sendConsultation: "/consultation/send",
  booking: (token?: string) => withQuery("/booking", "token", token),
  calendarFeed: (token: string) => withQuery("/api/booking/calendar.ics", "token", token),
  emergency: {
    page: (report?: string) => withQuery("/emergency", "report", report),
    /** Where the form goes when scripts are off. */
    send: "/emergency/send",
    acknowledge: (token?: string) => withQuery("/emergency/acknowledge", "token", token),
  },
  services: "/services",
  /** A page that is made of blocks, such as a service's. */
  page: (slug: string) => `/${encodeURIComponent(slug)}`,
  pagePreview: (token?: string) => withQuery("/page-preview", "token", token),
  /** The accents are in its name, so that a cached page and its `integrity` always agree with it. */
  colours: (name: string) => `/colours/${name}`,
  learnMore: "/learn-more",
  securityTools: "/security-tools",
  assistant: "/security-assistant",
  founder: "/founder",
  resources: "/resources",
  /** The list of one type of publication. */
  shelf: (type: PublicationType, page = 1) => withQuery(shelves[type], "page", page > 1 ? String(page) : ""),
  publication: (type: PublicationType, slug: string) => `${shelves[type]}/${encodeURIComponent(slug)}`,
  /** Where a gated whitepaper's form goes when scripts are off. */
  sendPaperRequest: "/whitepapers/access/send",
  webinars: "/webinars",
  webinar: (slug: string) => `/webinars/${encodeURIComponent(slug)}`,
  webinarRegistration: (token?: string) => withQuery("/webinar-registration", "token", token),
  preview: (id: string) => `/preview/${id}`,
  media: (file: string) => `/media/${file}`,
  feed: "/feed.xml",
  sitemap: "/sitemap.xml",
  privacy: "/privacy-policy",
  terms: "/terms-of-service",
  cookies: "/cookie-policy",
  gdpr: "/gdpr-compliance",
  disclosure: "/security-policy",
  auth: (next?: string) => withQuery("/auth", "next", next),
  setup: (token?: string) => withQuery("/setup", "token", token),
  newsletter: {
    form: "/resources#newsletter",
    /** Where the form goes when scripts are off. */
    subscribe: "/newsletter/subscribe",
    confirm: (token?: string) => withQuery("/newsletter/confirm", "token", token),
    unsubscribe: (token?: string) => withQuery("/newsletter/unsubscribe", "token", token),
    preferences: (token?: string) => withQuery("/newsletter/preferences", "token", token),
    oneClick: "/api/newsletter/unsubscribe",
  },
  dashboard: "/dashboard",
  company: (id: string) => `/dashboard/companies/${id}`,
  engagement: (id: string) => `/dashboard/engagements/${id}`,
  proposal: (token?: string) => withQuery("/proposal", "token", token),
  account: "/account",
  forgot: "/forgot-password",
  reset: (token?: string) => withQuery("/reset-password", "token", token),
  verify: (token?: string) => withQuery("/verify-email", "token", token),
  confirmEmail: (token?: string) => withQuery("/confirm-email", "token", token),
  invitation: (token?: string) => withQuery("/invitation", "token", token),
  mailbox: "/dev/mail",
  shareImage: (page: string) => `/share${page === "/" ? "/home" : page}.png`,
  admin: "/admin",
} as const;
