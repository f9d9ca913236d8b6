import { count, lt, max, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn, longDay } from "#contracts/days.ts";
import { paths } from "#contracts/paths.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import { firm } from "#worker/platform/site.ts";
import { kinds } from "./emails.ts";
import { forgetOldMailings, personalise } from "./mailing.ts";
import { postSubscription } from "./routes.ts";
import { sendDueIssues } from "./schedule.ts";
import { askToSubscribe } from "./subscribe.ts";
import { issues, mailings, topicRefusals, topics } from "./tables.ts";

export const manifest: Manifest = {
  jobs: { sendDueIssues, forgetOldMailings },
  archive: { tables: [{ table: issues }, { table: topics }, { table: topicRefusals }] },
  plainPosts: [{ path: paths.newsletter.subscribe, page: paths.newsletter.form, post: postSubscription }],
  // A mail client posts there from its own site.
  crossSitePosts: [paths.newsletter.oneClick],
  mediaUses: async (db, url) => {
    const { id, subject, sentAt, content } = issues;
    const rows = await db.select({ id, subject, sentAt }).from(issues).where(sql`instr(${content}, ${url})`);
    return rows.map(({ id, subject, sentAt }) => ({
      kind: sentAt ? "Newsletter, already sent" : "Newsletter, not yet sent",
      title: subject,
      path: adminPaths.newsletter(id),
      past: sentAt !== null,
    }));
  },
  onNewsletterWanted: askToSubscribe,
  writeCopies: personalise,
  onUnsubscribe: (db, contactId) => [
    cancelUnsent(db, { contactId, kinds: [kinds.issue, kinds.confirmation] }),
  ],
  // A copy belongs to a batch that is already addressed, and a confirmation speaks for the old address alone.
  onNewAddress:
    async ({ db }, contactId) =>
    ({ from }) => [cancelUnsent(db, { contactId, kinds: Object.values(kinds), to: from })],
  async endsWithOldKeys({ db }, rotatedAt) {
    const [sent] = await db
      .select({ total: count(), last: max(issues.sentAt) })
      .from(issues)
      .where(lt(issues.sentAt, rotatedAt));
    if (!sent?.last) return [];
    const last = longDay(dayIn(firm().timeZone, sent.last));
    return [
      `Newsletter issues whose unsubscribe links end: ${sent.total}. The last went on ${last}, and the law may want its link to work for 30 to 60 days.`,
    ];
  },
  personalData: [
    { table: topics, columns: [], foundBy: {}, purpose: "What the newsletter is about" },
    {
      table: topicRefusals,
      columns: [topicRefusals.topicId],
      foundBy: { contactId: topicRefusals.contactId },
      movedByMerge: topicRefusals.contactId,
      explainedBy: { topic: sql`(select name from newsletter_topics where newsletter_topics.id = topic_id)` },
      purpose: "Topics of the newsletter that they do not want",
    },
    { table: issues, columns: [], foundBy: {}, purpose: "The firm's own newsletters" },
    { table: mailings, columns: [], foundBy: {}, purpose: "The shared text of a newsletter" },
  ],
};
