/** In characters, unless the name says otherwise. */
export const limits = {
  formBytes: 64 * 1024,
  markdownBytes: 500 * 1024,
  /** Room for the longest Markdown, however JSON escapes it. */
  markdownBodyBytes: 3 * 1024 * 1024,
  /** A longer text is edited as Markdown, since the rich editor would lag behind the keys. */
  richText: 150_000,
  /** Longer code stays plain: in one block, and on one page. */
  highlightedBlock: 10_000,
  highlightedPage: 50_000,
  imageBytes: 10 * 1024 * 1024,
  imagePixels: 100_000_000,
  svgBytes: 1024 * 1024,
  fileName: 255,
  pdfBytes: 25 * 1024 * 1024,
  csvBytes: 5 * 1024 * 1024,
  csvContacts: 250_000,
  csvColumns: 2000,
  csvMappingBytes: 256 * 1024,
  /** A WordPress export, the HTML of its posts and pages together, and that of one. */
  exportBytes: 100 * 1024 * 1024,
  exportTextBytes: 50 * 1024 * 1024,
  exportedPostBytes: 1024 * 1024,
  exportedPosts: 10_000,
  exportedAttachments: 50_000,
  issue: 50_000,
  title: 200,
  altText: 300,
  url: 2000,
  name: 200,
  email: 254,
  company: 200,
  phone: 50,
  message: 10_000,
  /** All the tool results on one request. With the longest message, they still fit in `formBytes`. */
  attachment: 24_000,
  question: 4000,
  /** Questions in one conversation with the assistant. */
  exchanges: 100,
  password: 256,
  code: 40,
  search: 200,
  /** How much of a piece, or of a webinar's notes, goes into the search index. */
  searchedText: 30_000,
  searchWords: 5000,
  faqAnswer: 1000,
  token: 512,
  /** A mail that comes in, as it travels, and the files in it. */
  incomingBytes: 20 * 1024 * 1024,
  incomingFiles: 100,
  /** A reply's files, together. Cloudflare's mail takes 5 MiB, which encoding fills sooner. */
  replyBytes: { cloudflare: 3 * 1024 * 1024, other: 10 * 1024 * 1024 },
  replyFiles: 10,
  cc: 10,
  signature: 1000,
  savedReplies: 200,
  /** Pages that staff have saved, and the blocks on one. A row holds a page's live text and its draft. */
  pages: 1000,
  blocks: 60,
  latestPieces: 12,
  pageBytes: 800 * 1024,
  /** Profiles, logos, accreditations and testimonials together. */
  proof: 300,
  /** For one account. */
  passkeys: 20,
  apiTokens: 50,
  tokenDays: 365,
  /** Cloudflare takes a request of 100 MB on its smaller plans. */
  clientFileBytes: 90 * 1024 * 1024,
  /** For one company. */
  members: 50,
  clientFiles: 2000,
  clientUploadsInADay: 100,
  /** For one member. */
  clientDownloadsInAnHour: 300,
  /** Each may take four of a statement's 100 parameters. */
  conditions: 15,
  segments: 200,
  tagsOnAContact: 50,
  newsletterTopics: 20,
  /** Of one proposal. */
  proposalText: 50_000,
  proposalLines: 100,
  proposalQuestions: 20,
  /** For one engagement, and then for one finding. */
  findings: 500,
  findingText: 20_000,
  findingEvents: 200,
} as const;

export const minimumPassword = { member: 6, editor: 12, staff: 12, owner: 12 } as const;
