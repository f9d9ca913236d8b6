import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { loadLogo } from "#worker/features/branding/index.ts";
import { readAsPng, readImage } from "#worker/features/media/index.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import { logError } from "#worker/platform/log.ts";
import { lookOf } from "#worker/platform/look.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import type { Manuscript } from "./pdf/typeset.ts";
import { liveVersion, type PdfAttempt, type PdfFile, publications } from "./tables.ts";
import { cardView, type Listed } from "./views.ts";

/** Raise it when the same text would print differently, and every PDF is typeset again. */
const edition = 2;
/** An attempt that is older than this died with its isolate. */
const longestAttemptMs = 60_000;
/** A request looks this often for a file that another is making, and gives up after 15 seconds. */
const lookEveryMs = 500;
const mostLooks = 30;
/** Well within the processor time that a cron run has. The next run carries on. */
const mostInOneRun = 2;

type PdfState = Pick<Listed, "pdf" | "pdfAttempt">;

/** The firm, as far as a PDF shows it. */
function printedLook() {
  const look = lookOf(firm());
  return {
    ...look,
    logo: look.logoLayout === "name-only" ? null : look.logo,
    accentOnLight: firm().accentOnLight,
  };
}

/** It follows from all that the file shows, so a change to any of that, and to nothing else, makes it stale. */
function typesetKey({ settings }: Runtime, row: Listed): string {
  const { author, date } = cardView(row);
  const shown = [row.textVersion ?? row.version, author, date, printedLook(), settings.SITE_URL];
  return `whitepapers/${row.id}/${sha256(JSON.stringify(shown))}.pdf`;
}

const attemptName = (key: string): string => `${key}#${edition}`;

function standing(runtime: Runtime, row: Listed): "current" | "due" | "under way" | "failed" {
  const { pdf, pdfAttempt: attempt } = row;
  const key = typesetKey(runtime, row);
  if (pdf?.uploaded || (pdf?.key === key && pdf.edition === edition)) return "current";
  if (attempt?.of !== attemptName(key)) return "due";
  const age = Date.now() - attempt.startedAt;
  if (!attempt.problem && age < longestAttemptMs) return "under way";
  return attempt.refused || age < longestAttemptMs * attempt.tries ** 2 ? "failed" : "due";
}

/** Only images that were uploaded here: typesetting fetches nothing from outside. */
async function loadImage(runtime: Runtime, src: string): Promise<Uint8Array | undefined> {
  const url = src.replace(runtime.settings.SITE_URL, "");
  // The typesetter reads only PNG and JPEG. This width is over 200 dots an inch on the page.
  const converted = /\.(webp|avif)$/.test(url) ? await readAsPng(runtime, url, { width: 1400 }) : undefined;
  return converted?.bytes ?? readImage(runtime, url);
}

/** In the firm's look, with the images that were uploaded here. */
export async function typesetDocument(runtime: Runtime, manuscript: Omit<Manuscript, "logo" | "loadImage">) {
  const logo = await loadLogo(runtime, printedLook().logo, { width: 900, height: 160 });
  const { typeset } = await import("./pdf/typeset.ts");
  return typeset({ ...manuscript, logo, loadImage: (src) => loadImage(runtime, src) });
}

async function makeFile(runtime: Runtime, row: Listed, markdown: string): Promise<PdfFile> {
  const { title, summary: excerpt, author, date, path } = cardView(row);
  const key = typesetKey(runtime, row);
  const url = runtime.settings.SITE_URL + path;
  const { bytes, ...facts } = await typesetDocument(runtime, { title, excerpt, author, date, markdown, url });
  await runtime.env.FILES.put(key, bytes);
  return { key, uploaded: false, bytes: bytes.length, ...facts, edition };
}

function sameText(row: Listed) {
  return and(eq(publications.id, row.id), eq(liveVersion, row.textVersion ?? row.version));
}

/** Matches only while the piece's text, its file and its attempt are the ones that were read. */
function unchanged(row: Listed) {
  const { pdf, pdfAttempt } = publications;
  return and(
    sameText(row),
    sql`${pdf} ->> 'key' is ${row.pdf?.key ?? null}`,
    sql`${pdf} ->> 'edition' is ${row.pdf?.edition ?? null}`,
    sql`${pdfAttempt} ->> 'startedAt' is ${row.pdfAttempt?.startedAt ?? null}`,
  );
}

/** Of all who try at once, one does the work. The others get nothing, as does one whose piece changes meanwhile. */
async function tryTypesetting(runtime: Runtime, row: Listed): Promise<PdfState | undefined> {
  const { db, env } = runtime;
  const of = attemptName(typesetKey(runtime, row));
  const tries = row.pdfAttempt?.of === of ? row.pdfAttempt.tries + 1 : 1;
  const attempt: PdfAttempt = { of, tries, startedAt: Date.now() };
  const [claimed] = await db
    .update(publications)
    .set({ pdfAttempt: attempt })
    .where(unchanged(row))
    .returning({ markdown: publications.content });
  if (!claimed) return undefined;

  const state = await makeFile(runtime, row, claimed.markdown).then(
    (pdf): PdfState => ({ pdf, pdfAttempt: null }),
    (error: unknown): PdfState => {
      const refused = error instanceof Failure;
      if (!refused) logError("whitepaper.typesetting_failed", error, { id: row.id });
      const problem = refused ? error.message : "Typesetting failed, and will be tried again.";
      return { pdf: row.pdf, pdfAttempt: { ...attempt, problem, refused } };
    },
  );
  const [stored] = await db
    .update(publications)
    .set(state)
    .where(unchanged({ ...row, pdfAttempt: attempt }))
    .returning({ id: publications.id });
  const unwanted = stored ? row.pdf : state.pdf;
  if (unwanted && row.pdf?.key !== state.pdf?.key) await env.FILES.delete(unwanted.key);
  return stored && state;
}

/** What someone else's attempt has come to so far. Nothing, if the text is not this one any more. */
async function lookAgain({ db }: Runtime, row: Listed): Promise<PdfState | undefined> {
  const { pdf, pdfAttempt } = publications;
  return db.select({ pdf, pdfAttempt }).from(publications).where(sameText(row)).get();
}

/** The piece, with a PDF of its present text and brand. If there can be none, `pdfAttempt` says why. */
export async function withCurrentPdf<Row extends Listed>(runtime: Runtime, piece: Row): Promise<Row> {
  if (piece.type !== "whitepaper") return piece;
  let row = piece;
  for (let looks = 0; looks < mostLooks; looks++) {
    const now = standing(runtime, row);
    if (now === "current" || now === "failed") break;
    let state: PdfState | undefined;
    if (now === "due") {
      const work = tryTypesetting(runtime, row);
      // Others wait for it, so it must outlast a reader who goes away.
      runtime.defer("whitepaper.storing_failed", work);
      state = await work;
    } else await new Promise((resolve) => setTimeout(resolve, lookEveryMs));
    state ??= await lookAgain(runtime, row);
    if (!state) break;
    row = { ...row, ...state };
  }
  // An earlier edition's file of the same text is better than none.
  return row.pdf?.uploaded || row.pdf?.key === typesetKey(runtime, row) ? row : { ...row, pdf: null };
}

/** A page gives only the file's length and size, so it does not wait for a stale file to be made again. */
export async function withSomePdf<Row extends Listed>(runtime: Runtime, row: Row): Promise<Row> {
  return row.pdf && standing(runtime, row) !== "failed" ? row : withCurrentPdf(runtime, row);
}

/** After a rebrand, an upgrade or a scheduled change, so that a reader seldom has to wait for a file. */
export async function typesetStalePdfs(runtime: Runtime): Promise<void> {
  const { content: _, ...listed } = getTableColumns(publications);
  const papers = await runtime.db
    .select(listed)
    .from(publications)
    .where(and(eq(publications.status, "published"), eq(publications.type, "whitepaper")));
  const due = papers.filter((row) => standing(runtime, row) === "due");
  for (const row of due.slice(0, mostInOneRun)) await tryTypesetting(runtime, row);
}
