/** Measured besides each route's plain request. */
export const furtherCases: string[] = [
  "cron, idle",
  "cron, idle on the hour",
  "cron during a send",
  "GET /api/health/outbox during a send",
  "GET /api/admin/attention during a send",
  "GET /api/admin/deliveries during a send",
  "GET /api/admin/status during a send",
  "GET /api/admin/newsletter/issues during a send",
  "GET /",
  "GET /* as a saved page",
  "POST /api/auth/login with a second factor",
  "GET /api/admin/contacts?q=person-777",
  "GET /api/admin/enquiries?q=person-777",
  "GET /api/admin/audit?q=person-777",
  "GET /api/admin/merge-candidates?q=person-777",
  "GET /api/admin/contacts?stage=new",
  "GET /api/admin/enquiries?service=siem",
  "GET /api/admin/consultations?status=cancelled",
  "GET /api/admin/deals?stage=won",
  "GET /api/admin/deals/board?owner=none",
  "GET /api/admin/people?group=team",
  "POST /api/consultations with a conversation",
  "GET /api/admin/people?group=members",
  // Each has a calendar of 2,000 events.
  "GET /api/consultations/slots with 20 consultants",
  "POST /api/consultations with 20 consultants",
  "POST /api/booking/move with 20 consultants",
  "GET /api/admin/week with 20 consultants",
  "DELETE /api/admin/people/:id with 20 consultants",
];

interface Exception {
  cases: RegExp;
  from: ("trips" | "rows")[];
  reason: string;
}

export const exceptions: Exception[] = [
  { cases: /^cron/, from: ["trips"], reason: "Nobody waits for the cron" },
  {
    cases: /\.csv$/,
    from: ["trips", "rows"],
    reason: "An export answers every row, and streams them a page at a time",
  },
  {
    cases: /booking\/calendar\.ics$/,
    from: ["rows"],
    reason: "The feed answers each booking that it reads, up to 2,000",
  },
  {
    cases: /^DELETE \S+admin\/media/,
    from: ["trips"],
    reason: "It reads the image's address, and asks each feature about that, before it deletes",
  },
  { cases: /content\/import$/, from: ["trips"], reason: "An import stores its posts a batch at a time" },
  {
    cases: /^POST \S+assistant\/messages$/,
    from: ["rows"],
    reason:
      "It reads the index's entries for its words, and the bench publishes pieces between its two counts",
  },
  {
    cases: /admin\/inbox$/,
    from: ["rows"],
    reason: "It groups and counts all who wait, who are a quarter of the bench's leads",
  },
  {
    cases: /dev\/mail\/:id\/answer/,
    from: ["trips"],
    reason: "It reads a caught mail, and then takes its answer in. It is local only",
  },
  { cases: /\?q=/, from: ["rows"], reason: "A text search matches any part of a word, which no index can" },
  {
    cases: /(contacts|enquiries)\?(stage|service)=/,
    from: ["rows"],
    reason: "A filtered list answers how many rows match, and counts them",
  },
  {
    cases: /(test-mail|issues\/:id\/test)$/,
    from: ["trips"],
    reason: "A test waits for its turn, and then for the mail provider",
  },
  {
    cases: /^(POST \S+content|PUT \S+content\/:id|POST \S+restore|DELETE \S+pdf)$/,
    from: ["trips"],
    reason: "Saving a whitepaper takes 3, and then renews its search entry and typesets its PDF",
  },
  {
    cases: /^(DELETE \S+content\/:id$|(POST|PUT|DELETE) \S+admin\/(webinars|faqs|search-words))/,
    from: ["trips"],
    reason: "Once saved, it takes 2 more to renew its search entry, so that the next search is right",
  },
  {
    cases: /^(POST|PUT|DELETE) \S+admin\/site\/proof/,
    from: ["trips", "rows"],
    reason:
      "Once saved, it renews the site's copy, and looks through the search index for the pages that show it",
  },
  {
    cases: /^(POST|PUT|DELETE) \S+admin\/(pages|site)/,
    from: ["trips"],
    reason: "Once saved, it renews the site's copy in R2 and its search entries",
  },
  {
    cases: /issues\/:id\/send$/,
    from: ["trips"],
    reason: "It reads back how many copies it wrote",
  },
  {
    cases: /GET \S+dev\/mail$/,
    from: ["rows"],
    reason: "It counts the mail that the bench has caught. It is local only",
  },
  { cases: /export\.zip$/, from: ["trips", "rows"], reason: "It answers everything, a page at a time" },
  {
    cases: /reports\/(campaigns|funnel|people|trend)|issues\/:id\/report/,
    from: ["rows"],
    reason: "It credits each of the period's leads afresh, so that a merge or an erasure shows at once",
  },
  {
    cases: /segments\/(count|:id)$|contacts\/tags$/,
    from: ["rows"],
    reason: "It tests every contact against the conditions",
  },
  { cases: /admin\/duplicates$/, from: ["rows"], reason: "It compares every contact with the others" },
  {
    cases: /status during a send$/,
    from: ["rows"],
    reason: "It answers how much mail is due, and counts it",
  },
  {
    cases: /issues\/:id\/(send|stop|retry)$/,
    from: ["rows"],
    reason: "It writes a row for each subscriber",
  },
];
