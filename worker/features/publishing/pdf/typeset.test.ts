import { readFileSync } from "node:fs";
import PDFDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import sharp from "sharp";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { describe, expect, test } from "vitest";
import { brand } from "#content/brand.ts";
import { countPdfPages } from "./count-pages.ts";
import { page as sheet } from "./design.ts";
import { type Manuscript, typeset } from "./typeset.ts";

const times = (count: number, make: (index: number) => string, between = "\n\n"): string =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);

/** Typesets, then reads the result back as a viewer would. */
async function print(markdown: string, changes: Partial<Manuscript> = {}) {
  const result = await typeset({
    title: "Keeping mail honest",
    excerpt: "A staged plan.",
    author: "Zoë Łukasz",
    date: "January 14, 2025",
    url: "https://site.test/whitepapers/mail",
    loadImage: async () => undefined,
    markdown,
    ...changes,
  });
  const pdf = await getDocumentProxy(result.bytes.slice());
  const read = async (number: number) => {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items
      .flatMap((item) => ("str" in item && item.str.trim() ? [item] : []))
      .map(({ str, width, transform }) => ({ str, width, x: transform[4], y: sheet.height - transform[5] }));
    for (const { str, x, width } of items)
      expect(x + width, str).toBeLessThan(sheet.width - sheet.margin + 1);
    const join = (some: typeof items) => some.map(({ str }) => str.trim()).join(" ");
    const body = items.filter(({ y }) => number === 1 || y <= sheet.bottom);
    return { page, items: body, text: join(body), footer: join(items.filter(({ y }) => y > sheet.bottom)) };
  };
  const sheets = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => read(index + 1)));
  const body = sheets.slice(1);
  return { ...result, pdf, cover: sheets[0], body, text: body.map(({ text }) => text).join(" ") };
}

const unspaced = (text: string): string => text.replace(/\s/g, "");

describe("typesetting", () => {
  test("the cover, the footers and the file's properties name the piece and the firm", async () => {
    const { cover, body, pdf, pages } = await print(times(60, () => "A paragraph."));
    for (const part of [brand.name, "Keeping mail honest", "A staged plan.", "January 14, 2025"])
      expect(cover.text).toContain(part);
    expect(pages).toBe(pdf.numPages);
    expect(body.map(({ footer }) => footer)).toEqual([2, 3, 4].map((n) => `${brand.name} page ${n} of 4`));
    expect((await pdf.getMetadata()).info).toMatchObject({
      Title: "Keeping mail honest",
      Author: "Zoë Łukasz",
      Language: "en",
    });
  });

  test.each(["W".repeat(200), "Managing vendors ".repeat(12).slice(0, 200)])(
    "a title of 200 characters is printed whole",
    async (title) => {
      const { cover, pages } = await print("", { title });
      expect(unspaced(cover.text)).toContain(unspaced(title));
      expect(pages).toBe(1);
    },
  );

  test("contents and bookmarks lead to each heading, and no heading ends a page", async () => {
    const markdown = times(
      40,
      (n) => `## Part ${n}.\n\n### Detail\n\n${"Some words here. ".repeat(n * 2 + 1)}`,
    );
    const { body, text, pdf } = await print(markdown);
    const outline = await pdf.getOutline();
    const links = (await Promise.all(body.map(({ page }) => page.getAnnotations()))).flat();
    expect([outline.length, links.length]).toEqual([40, 40]);
    for (const [n, { title, items, dest }] of outline.entries()) {
      const index = body.findLastIndex((page) => page.text.includes(`Part ${n}.`)) + 1;
      expect(text).toContain(`${title} ${index + 1}`);
      expect(items).toMatchObject([{ title: "Detail" }]);
      expect(await pdf.getPageIndex(dest[0])).toBe(index);
      expect(await pdf.getPageIndex((await pdf.getDestination(links[n].dest))[0])).toBe(index);
    }
    for (const page of body) expect(page.text).not.toMatch(/(Part \d+\.|Detail)$/);
  });

  test("two sections need no contents list", async () => {
    expect((await print("## One\n\nText\n\n## Two\n\nText")).text).toBe("One Text Two Text");
  });

  test("styles, lists and quotes keep their words, and links become absolute", async () => {
    const { text, body } = await print(
      "**a** *b* ~~c~~ `d` [e](/contact) [f](other)\n\n9. nine\n   - inner\n10. ten\n\n---\n\n> quoted",
    );
    expect(unspaced(text)).toBe("abcdef9.nine–inner10.tenquoted");
    expect((await body[0].page.getAnnotations()).map(({ url }) => url)).toEqual([
      "https://site.test/contact",
      "https://site.test/whitepapers/other",
    ]);
  });

  test("a character that no font has is marked and reported once", async () => {
    const { text, missingCharacters } = await print("Łódź Київ Việt → ≥ ✓ 漢漢 **😀** `漢`");
    expect(unspaced(text)).toBe("ŁódźКиївViệt→≥✓□□□□");
    expect(missingCharacters).toEqual(["漢", "😀"]);
  });

  test("right-to-left letters, which would print unjoined and backwards, are marked and reported", async () => {
    const { text, missingCharacters } = await print("سلام שם");
    expect([unspaced(text), missingCharacters.join("")]).toEqual(["□□□□□□", "سلامשם"]);
  });

  test("pairs of letters are kerned, and no ligature or loose accent changes the text", async () => {
    const { body } = await print("AVAVAV\n\nAAAVVV\n\nq\u0301q\n\nqq\n\n`a != b -> c`");
    const [kerned, apart] = body[0].items;
    expect(kerned.width).toBeLessThan(apart.width - 1);
    expect(unspaced(body[0].text)).toBe("AVAVAVAAAVVVq\u0301qqqa!=b->c");
  });

  test("a note's mark is raised, and leads to the note at the end", async () => {
    const { text, body, pdf } = await print(`Keys leak.[^a]\n\n${times(40, () => "More.")}\n\n[^a]: Ditto.`);
    expect(text).toMatch(/^Keys leak\. \[1\] More.* Notes 1\. Ditto\.$/);
    expect(body[0].items[1].y).toBeLessThan(body[0].items[0].y);
    const [{ dest }] = await body[0].page.getAnnotations();
    expect(await pdf.getPageIndex((await pdf.getDestination(dest))[0])).toBe(2);
  });

  test("a task has a box in place of its bullet, and keeps its number", async () => {
    const drawing = async (markdown: string) =>
      (await (await print(markdown)).body[0].page.getOperatorList()).argsArray;
    expect((await print("- [ ] One\n- Two\n\n1. [x] Three")).text).toBe("One • Two 1. Three");
    const paths = async (markdown: string) =>
      (await drawing(markdown)).filter((args) => Array.isArray(args?.[1]));
    expect(await paths("- [x] One")).not.toEqual(await paths("- [ ] One"));
  });

  test("front matter and comments are left out, and <br> breaks a cell's line", async () => {
    const { text, body } = await print(
      "---\ntitle: A\n---\n\n| Head |\n|-|\n| one<br>two |\n\n<!-- private -->",
    );
    expect(text).toBe("Head one two");
    expect(body[0].items[2].x).toBe(body[0].items[1].x);
  });

  test.each([
    ["30,000 table cells", `|a|b|\n|-|-|\n${"|1|2|\n".repeat(15_000)}`],
    ["15,000 paragraphs, list items and separate lines", `~~~\n${"a\n".repeat(15_001)}`],
    ["5,000 links and notes", "[a](/b) ".repeat(5001)],
    ["20,000 phrases", "*a* ".repeat(20_001)],
    ["500 pages", "a\n\n".repeat(15_000)],
  ])("more than %s is refused, with the limit", async (limit, markdown) => {
    await expect(print(markdown)).rejects.toThrow(`may have ${limit}`);
  });

  test("long words, long code and deep nesting stay on the page and lose nothing", async () => {
    const word = "0123456789".repeat(90);
    const code = times(120, (n) => `line${n} ${"x".repeat(n)}`, "\n");
    const { text } = await print(`${word}\n\n\`\`\`\n${code}\n\`\`\`\n\n${"> ".repeat(40)}deep`);
    expect(unspaced(text)).toBe(unspaced(`${word}${code}deep`));
  });

  test("a table repeats its header, even above a row taller than a page", async () => {
    const rows = times(60, (n) => `| row${n} | ${n === 5 ? "tall ".repeat(2500) : "short"} |`, "\n");
    const { body, text } = await print(`| Name | Notes |\n|-|-|\n${rows}`);
    expect(body.length).toBeGreaterThan(3);
    for (const page of body) expect(page.text).toMatch(/^Name Notes \w/);
    expect(text.match(/tall/g)).toHaveLength(2500);
    expect(text.match(/row\d+/g)).toHaveLength(60);
  });

  test("a table aligns its columns, and continues below when it has too many", async () => {
    const row = (cell: (n: number) => string) => `|${times(25, cell, "|")}|`;
    const { text, body } = await print(
      [row((n) => `h${n}`), row(() => "-:"), row((n) => `cell${n}`)].join("\n"),
    );
    expect(new Set(text.match(/cell\d+/g)).size).toBe(25);
    const [above, below] = ["h3", "cell3"].map((word) => body[0].items.find(({ str }) => str === word));
    expect(above.x + above.width).toBeCloseTo(below.x + below.width, 0);
  });

  test("an image is drawn, and a damaged or absent one leaves its caption", async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle r="70"/></svg>';
    const good = await sharp(Buffer.from(svg)).png().toBuffer();
    const files = {
      good,
      cut: good.subarray(0, 100),
      scrambled: Buffer.from(good).fill(7, 120, 160),
      jpeg: Uint8Array.of(0xff, 0xd8, 0xff, 0xc0, 0, 11, 8, 0, 9, 0, 9, 1),
      absent: undefined,
    };
    const names = Object.keys(files);
    const { text, body, omittedImages } = await print(
      names.map((name) => `![${name}](${name})`).join("\n\n"),
      {
        loadImage: async (src) => files[src],
      },
    );
    const { OPS } = await getResolvedPDFJS();
    const { fnArray } = await body[0].page.getOperatorList();
    expect(text).toBe(names.join(" "));
    expect(omittedImages.map(({ name }) => name)).toEqual(names.slice(1));
    expect(fnArray.filter((operator) => operator === OPS.paintImageXObject)).toHaveLength(1);
  });
});

describe("counting pages", () => {
  function threePages(options: object): Promise<Uint8Array> {
    const doc = new PDFDocument({ pdfVersion: "1.7", ...options });
    const bytes = toBytes(doc);
    doc.addPage().addPage().end();
    return bytes;
  }

  test.each([{}, { objectStreams: true }, { ownerPassword: "owner" }, { userPassword: "reader" }])(
    "a file made with %o is counted",
    async (options) => expect(await countPdfPages(await threePages(options))).toBe(3),
  );

  test("a file with encrypted object streams is counted", async () => {
    // Three blank pages, through `qpdf --object-streams=generate --encrypt "" x 256`.
    expect(await countPdfPages(readFileSync("tests/support/encrypted-object-streams.pdf"))).toBe(3);
  });

  test.each([
    "",
    "<html></html>",
    "%PDF-1.7\nand no more",
    "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 9/Kids[2 0 R]>>endobj\ntrailer<</Root 1 0 R>>",
  ])("%j has no count", async (text) => expect(await countPdfPages(Buffer.from(text))).toBeUndefined());
});
