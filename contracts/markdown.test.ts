import { describe, expect, test } from "vitest";
import { markdownForMail } from "#worker/platform/mail/markdown.ts";
import { markdownPassages, renderMarkdown } from "./markdown.ts";
import { withoutOpenComment } from "./markdown-source.ts";

const html = (source) => renderMarkdown(source).html;
const shown = (source) =>
  html(source)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replace(/\s+/g, " ")
    .trim();
const mail = (source) => markdownForMail({ source, origin: "https://site.test" });
const addresses = (markup) =>
  Array.from(markup.matchAll(/(?:href|src)="([^"]*)"/g), ([, address]) => address);

describe("notes", () => {
  const source = "Keys leak.[^a] Logs lie.[^b] Again.[^a]\n\n[^a]: Ditto.\n[^b]: https://example.org/logs";

  test("are numbered, gathered at the end and linked both ways, even one of a single word", () => {
    expect(shown(source).replace(/ ↩\uFE0E/g, "")).toBe(
      "Keys leak.[1] Logs lie.[2] Again.[1] Ditto. https://example.org/logs",
    );
    const within = addresses(html(source)).filter((address) => address.startsWith("#"));
    expect(within).toHaveLength(6);
    for (const address of within) expect(html(source)).toContain(`id="${address.slice(1)}"`);
  });

  test("are plain numbers in a mail, and a one-word note is not taken for a link", () => {
    expect(mail(source).html).toContain("Keys leak.[1]");
    expect(addresses(mail(source).html)).toEqual(["https://example.org/logs"]);
    expect(mail(source).text).toBe(source);
  });

  test("do not swallow a regular expression", () => {
    expect(shown("Match ^[a-z]+$ or [^0-9].")).toBe("Match ^[a-z]+$ or [^0-9].");
  });
});

test("a task has a box on a page, and a character in a mail", () => {
  const source = "- [ ] Rotate keys\n- [X] Patch\n- Neither";
  expect(shown(source)).toBe("Rotate keys Patch Neither");
  expect(
    html(source)
      .match(/<input[^>]*disabled[^>]*>/g)
      .map((box) => box.includes("checked")),
  ).toEqual([false, true]);
  expect(mail(source).html).toMatch(/☐ Rotate keys.*☑ Patch/s);
  expect(mail(source).html).not.toContain("<input");
});

describe("what is not meant for readers", () => {
  test.each([
    "---\ntitle: Secret\ntags:\n  - a\n- b\n\n# remark\n---\n\nText",
    "\uFEFF\r\n---\r\ntitle: Secret\r\n...\r\nText",
    '+++\ntitle = "Secret"\n[extra]\nlist = [\n  1,\n]\n+++\nText',
    "<!-- Secret -->\n\nText",
    "<!-- Secret --> Text",
    "Te<!-- Secret -->xt<!-- Secret -->",
    "Text <!-- Secret\n\n## Secret\n\n    Secret\n\n-->",
    "<!-- Secret ` -->\nText\n<!-- ` Secret -->",
  ])("is left out of the page, the opening and both parts of a mail: %j", (source) => {
    expect([shown(source), markdownPassages(source)[0].text, mail(source).text]).toEqual([
      "Text",
      "Text",
      "Text",
    ]);
    expect(mail(source).html).not.toContain("Secret");
  });

  test.each([
    ["---\nOne\n\nTwo\n\n---\nThree", "One Two Three"],
    ["---\nNote: one\n\nThen two.\n\n---", "Note: one Then two."],
    ["---\ntitle: never closed", "title: never closed"],
    ["Write `<!-- this -->` or \\<!-- that -->", "Write <!-- this --> or <!-- that -->"],
    ["- a\n\n  ```\n  <!-- kept -->\n  ```\n\n<!-- gone -->", "a <!-- kept -->"],
    ["    <!-- open\n\nText <!-- gone -->", "<!-- open Text"],
    ["a --> b <!-- never closed", "a --> b <!-- never closed"],
  ])("does not include %j", (source, text) => expect(shown(source)).toBe(text));

  test("does not end a table or split a cell", () => {
    const table = html("| a | b |\n|-|-|\n<!-- x -->\n| 1 <!-- y | z --> | 2 |");
    expect(table.match(/<td>.*/g)).toEqual(["<td>1</td>", "<td>2</td>"]);
  });

  test("stays out of a text that was cut short inside a comment", () => {
    expect(shown(withoutOpenComment("One <!-- a --> two <!-- Secr"))).toBe("One two");
  });
});

test("<br> breaks a line however it is spelt, and any other tag stays text", () => {
  expect(html("a<br>b<BR/>c<br />\nd `<br>` <br onclick=x> <b>e</b>")).toBe(
    "<p>a<br>\nb<br>\nc<br>\nd <code>&lt;br&gt;</code> &lt;br onclick=x&gt; &lt;b&gt;e&lt;/b&gt;</p>\n",
  );
  expect(mail("a<br>b\n\n| c<br>d |\n|-|").text).toBe("a\nb\n\n| c\nd |\n|-|");
});

test("the words of a piece leave out alt text and the marks of notes", () => {
  expect(
    markdownPassages("# Title\n\n![A chart](/c.png)\n\n![Logo](/l.png) First.[^1]\n\n[^1]: Note."),
  ).toEqual([
    { heading: "Title", text: "First." },
    { heading: "Title", text: "Note." },
  ]);
});

describe("a link", () => {
  test.each([
    ["www.example.com/x", "https://www.example.com/x"],
    ["example.org", "https://example.org"],
    ["www.example.com:8443/a.pdf", "https://www.example.com:8443/a.pdf"],
    ["sales@example.com", "mailto:sales@example.com"],
    ["tel:+1.202.555.0100", "tel:+1.202.555.0100"],
    ["blog/x?a=1", "/blog/x?a=1", "https://site.test/blog/x?a=1"],
    ["/blog", "/blog", "https://site.test/blog"],
    ["./consultation", "./consultation", "https://site.test/consultation"],
    ["feed.xml", "feed.xml", "https://site.test/feed.xml"],
    ["//example.org/x", "//example.org/x", "https://example.org/x"],
  ])("to %s leads to %s, and is absolute in a mail", (typed, onPage, inMail = onPage) => {
    const source = (address) =>
      `[a](${address}) ![b](${address} "c") [d][e] \`[f](code)\`\n\n[e]: ${address}`;
    expect(addresses(html(source(typed)))).toEqual([onPage, onPage, onPage]);
    expect(addresses(mail(source(typed)).html)).toEqual([inMail, inMail, inMail]);
    expect(mail(source(typed)).text).toBe(source(inMail));
  });

  test.each(["javascript:alert(1)", "javascript:a.b", "data:a@b", "java.script:alert(1)"])(
    "to %s stays text",
    (typed) => {
      expect(addresses(html(`[a](${typed})`))).toEqual([]);
    },
  );
});

test("struck text is left out of an excerpt", () => {
  expect(markdownPassages("~~£900~~ £500 a day")[0].text).toBe("£500 a day");
});
