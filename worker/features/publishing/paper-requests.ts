import { subDays } from "date-fns/subDays";
import { and, eq, gt } from "drizzle-orm";
import * as z from "zod/mini";
import { sourceOf } from "#contracts/campaign.ts";
import { paperConsent, paperLinkDays } from "#contracts/lead-wording.ts";
import { type PaperRequest, paperRequestSchema } from "#contracts/paper-requests.ts";
import { paths, withQuery } from "#contracts/paths.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { found } from "#worker/platform/failure.ts";
import { plainPost } from "#worker/platform/http/plain-post.ts";
import { type Sender, submitOnce } from "#worker/platform/idempotency/submit-once.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { declared } from "#worker/platform/manifest.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { isWithin, spending } from "#worker/platform/throttle/throttle.ts";
import { linkToken, signedId } from "#worker/platform/tokens.ts";
import { requirePerson } from "#worker/platform/turnstile.ts";
import { livePieces } from "./read-publications.ts";
import { paperDownloads, publications } from "./tables.ts";

const purpose = "paper";

const paperLetter = (title: string, url: string): Letter => ({
  subject: `Your whitepaper: ${title}`,
  heading: title,
  paragraphs: [
    `Here is the paper that you asked for. The link works for ${paperLinkDays} days.`,
    "If you did not ask for it, someone else typed your address into our website. It has not subscribed you to anything.",
  ],
  action: { label: "Download the PDF", url },
  hasSecretLink: true,
  invitesAnswer: true,
});

export async function requestPaper(
  runtime: Runtime,
  paperId: string,
  request: PaperRequest,
  sender: Sender,
): Promise<{ id: string; url: string }> {
  const { db, settings } = runtime;
  const { email, origin, newsletter } = request;
  const [[live]] = await Promise.all([
    livePieces(db, 1, and(eq(publications.id, paperId), eq(publications.type, "whitepaper"))),
    requirePerson(runtime, sender, request),
  ]);
  // One whose gate has just been lifted is still given, since its form may be open somewhere.
  const { slug, title } = found(live, "whitepaper");
  const urlOf = (id: string): string =>
    withQuery(
      `${settings.SITE_URL}${paths.publication("whitepaper", slug)}.pdf`,
      "token",
      linkToken(settings, purpose, id),
    );
  const id = await submitOnce(runtime, sender, { paperId, ...request }, async (claimKey) => {
    const [id, contact] = [newId(), ensureContact(db, request)];
    // So that the form cannot be used to flood a stranger's inbox.
    const allowance = { key: `paper:${email}`, limit: 5, minutes: 60 };
    await commit(runtime, [
      ...claimKey(id),
      contact.statement,
      db.insert(paperDownloads).values({
        id,
        contactId: contact.id,
        publicationId: paperId,
        title,
        origin,
        source: sourceOf(origin),
        consentWording: paperConsent,
      }),
      spending(runtime, allowance),
      outboxMail(runtime, {
        kind: "paper.link",
        to: email,
        contactId: contact.id,
        letter: paperLetter(title, urlOf(id)),
        onlyIf: isWithin(runtime, allowance),
      }),
      ...(newsletter ? declared(runtime, "onNewsletterWanted").flatMap((ask) => ask(runtime, email)) : []),
    ]);
    return id;
  });
  return { id, url: urlOf(id) };
}

export const postPaperRequest = plainPost(
  z.extend(paperRequestSchema, { paperId: z.uuid("This form names no whitepaper") }),
  (runtime, { paperId, ...request }, sender) => requestPaper(runtime, paperId, request, sender),
);

export async function opensPaper({ db, settings }: Runtime, paperId: string, token = ""): Promise<boolean> {
  const id = signedId(settings, purpose, token);
  if (!id) return false;
  const { publicationId, createdAt } = paperDownloads;
  return (
    (await db.$count(
      paperDownloads,
      and(
        eq(paperDownloads.id, id),
        eq(publicationId, paperId),
        gt(createdAt, subDays(new Date(), paperLinkDays)),
      ),
    )) > 0
  );
}
