import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { converted } from "../support/converted.ts";
import { png } from "../support/images.ts";
import { account, cron, rows, seed, travel, visitor } from "../support/site.ts";

let staff;
const reader = visitor();
beforeEach(async () => {
  staff = await account("staff");
  await rows("delete from publications");
  return () => vi.restoreAllMocks();
});

const publish = async (content, type = "whitepaper") =>
  (await staff.post("/api/admin/content", { type, title: crypto.randomUUID(), content, status: "published" }))
    .json;
const asFirstEdition = () =>
  rows("update publications set pdf = json_remove(pdf, '$.edition', '$.omittedImages')");
const filesWritten = () => vi.spyOn(env.FILES, "put");

describe("a stale PDF", () => {
  test("is typeset once for 30 readers who ask together, and each gets the new file", async () => {
    const { path, pdf } = await publish("Some words.");
    await env.FILES.put(pdf.key, "the old file");
    await asFirstEdition();
    const written = filesWritten();
    const answers = await Promise.all(Array.from({ length: 30 }, () => reader.get(`${path}.pdf`)));
    expect(answers.map(({ text }) => text.slice(0, 5))).toEqual(Array(30).fill("%PDF-"));
    expect(written).toHaveBeenCalledTimes(1);
  });

  test("holds up no page, and the cron makes it again before anyone asks", async () => {
    const { path } = await publish("Some words.");
    await asFirstEdition();
    const written = filesWritten();
    for (const page of [path, "/whitepapers"]) expect((await reader.get(page)).text).toContain(`${path}.pdf`);
    expect(written).not.toHaveBeenCalled();
    await cron();
    expect(written).toHaveBeenCalledTimes(1);
    await cron();
    expect((await reader.get(`${path}.pdf`)).status).toBe(200);
    expect(written).toHaveBeenCalledTimes(1);
  });

  test("is replaced, with none left over, when the site's address changes", async () => {
    const { id, pdf } = await publish("Some words.");
    await cron({ SITE_URL: "https://moved.test" });
    const { objects } = await env.FILES.list({ prefix: `whitepapers/${id}/` });
    expect(objects.map(({ key }) => key === pdf.key)).toEqual([false]);
  });

  test("does not replace a file that staff upload while it is being made", async () => {
    const { id } = await publish("Some words.");
    const put = env.FILES.put.bind(env.FILES);
    filesWritten().mockImplementationOnce(async (...file) => {
      await staff.put(`/api/admin/content/${id}/pdf`, new TextEncoder().encode("%PDF-ours"));
      return put(...file);
    });
    await cron({ SITE_URL: "https://moved.test" });
    expect((await staff.get(`/api/admin/content/${id}/pdf`)).text).toBe("%PDF-ours");
    expect((await env.FILES.list({ prefix: `whitepapers/${id}/` })).objects).toHaveLength(1);
  });
});

test("typesetting that fails is reported, and tried again after a pause, not by every reader", async () => {
  const written = filesWritten().mockRejectedValueOnce(new Error("The bucket is down"));
  const { path, pdf, pdfAttempt } = await publish("Some words.");
  expect([pdf, pdfAttempt.problem]).toEqual([null, "Typesetting failed, and will be tried again."]);
  expect((await reader.get(`${path}.pdf`)).status).toBe(500);
  expect(written).toHaveBeenCalledTimes(1);
  travel(2);
  expect((await reader.get(`${path}.pdf`)).status).toBe(200);
});

test("an attempt that died is taken over", async () => {
  filesWritten().mockRejectedValueOnce(new Error("The bucket is down"));
  const { path } = await publish("Some words.");
  await rows("update publications set pdf_attempt = json_remove(pdf_attempt, '$.problem')");
  travel(2);
  expect((await reader.get(`${path}.pdf`)).status).toBe(200);
});

describe("a text past a PDF's limits", () => {
  const content = "## A part\n\n".repeat(2001);

  test("is saved and shown with no download, and the editor is told the limit", async () => {
    const { path, pdf, pdfAttempt } = await publish(content);
    expect([pdf, pdfAttempt.problem]).toEqual([
      null,
      "A typeset PDF may have 2,000 headings, and this text has 2,001.",
    ]);
    const page = await reader.get(path);
    expect([page.status, page.text.includes(`${path}.pdf`)]).toEqual([200, false]);
    travel(60);
    await cron();
    expect(await rows("select pdf_attempt ->> 'tries' as tries from publications")).toEqual([{ tries: 1 }]);
  });

  test("keeps the file that an earlier edition made of it", async () => {
    const { path, pdf } = await publish("Some words.");
    await rows("update publications set content = ?", content);
    await asFirstEdition();
    expect((await reader.get(`${path}.pdf`)).bytes).toHaveLength(pdf.bytes);
  });

  test("never offers the file of the text before", async () => {
    const { id, path, type, title, status, version } = await publish("Withdrawn words.");
    await staff.put(`/api/admin/content/${id}`, { type, title, status, version, content });
    expect((await reader.get(`${path}.pdf`)).status).toBe(500);
    expect((await reader.get(path)).text).not.toContain(`${path}.pdf`);
  });
});

test("a WebP is printed, though the typesetter reads none", async () => {
  const { url } = (await staff.post("/api/admin/images", await converted(png(), "image/webp"))).json;
  const { path, pdf } = await publish(`![A chart](${url})`);
  expect([url.slice(-5), pdf.omittedImages]).toEqual([".webp", []]);
  expect((await reader.get(`${path}.pdf`)).text).toContain("/Subtype /Image");
});

test("the editor is told of each image that the PDF leaves out, and why", async () => {
  const url = `/media/${crypto.randomUUID()}.webp`;
  await env.FILES.put(url.slice(1), "RIFF\x24\0\0\0WEBPVP8 ".padEnd(64, "\0"));
  const { pdf } = await publish(
    `![A chart](${url})\n\n![](https://example.org/a.png)\n\n## ![Logo](/logo.png)`,
  );
  expect(pdf.omittedImages).toEqual([
    { name: "A chart", reason: expect.stringContaining("damaged") },
    { name: "https://example.org/a.png", reason: expect.stringContaining("uploaded here") },
    { name: "Logo", reason: expect.stringContaining("heading") },
  ]);
});

test("an upgrade mends the stored openings that the feed shows, and leaves a written excerpt", async () => {
  await publish("![A chart](/c.png)\n\nThe opening. <!-- Private -->", "article");
  await rows("update publications set summary = 'A chart'");
  const { id } = await publish("Other words.", "article");
  await rows("update publications set excerpt = 'As written', summary = 'As written' where id = ?", id);
  await seed();
  const { text } = await reader.get("/feed.xml");
  for (const opening of ["[The opening.]", "[As written]"]) expect(text).toContain(opening);
});
