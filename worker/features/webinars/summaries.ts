import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Webinars",
  routes: {
    "PATCH /admin/registrations/:id": "Say whether a registrant missed their webinar",
    "GET /webinars": "List public webinars",
    "GET /webinars/:slug": "Read a public webinar",
    "GET /webinars/:id/calendar.ics": { does: "Download its calendar file", answers: "text/calendar" },
    "POST /webinars/:id/registrations": "Register for a webinar",
    "POST /webinars/:id/views": "Count a view of a recording",
    "GET /webinar-registration": "Read the registration that a mailed link names",
    "POST /webinar-registration/cancel": "Cancel that registration",
    "POST /topic-suggestions": "Suggest a topic",
    "GET /account/registrations": "List one's registrations",
    "POST /account/registrations/:id/cancel": "Cancel one's registration",
    "GET /admin/webinars": "List all webinars",
    "POST /admin/webinars": "Add a webinar",
    "GET /admin/webinars/:id": "Read a webinar",
    "PUT /admin/webinars/:id": "Change or move a webinar",
    "POST /admin/webinars/:id/cancel": "Cancel a webinar, and tell its registrants",
    "PUT /admin/webinars/:id/recording": "Save its recording and notes",
    "POST /admin/webinars/:id/recording/mail": "Mail its recording to its registrants",
    "GET /admin/webinars/:id/registrations": "List its registrants",
    "GET /admin/webinars/:id/registrations.csv": { does: "Export its registrants", answers: "text/csv" },
    "GET /admin/topic-suggestions": "List suggested topics",
    "PATCH /admin/topic-suggestions/:id": "Shortlist or decline a topic",
  },
};
