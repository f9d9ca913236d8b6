import { expect, test } from "vitest";
import { type Item, readExport } from "./read-export.ts";

const clean = `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"><channel>
<title>Old</title><link>https://old.example</link><wp:wxr_version>1.2</wp:wxr_version>
<item><title>Café &amp; more</title>
<content:encoded><![CDATA[<p>a[b[0]]]]><![CDATA[>1 </item></rss></p>]]></content:encoded>
<category domain="category"><![CDATA[News]]></category>
<wp:postmeta><wp:meta_key>_thumbnail_id</wp:meta_key><wp:meta_value>7</wp:meta_value></wp:postmeta>
<wp:comment><wp:comment_author_email>reader@example.com</wp:comment_author_email></wp:comment>
</item></channel></rss>`;

async function read(text: string, size = 1000): Promise<Item[]> {
  async function* pieces(): AsyncGenerator<string> {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const items: Item[] = [];
  await readExport(pieces(), (item) => items.push(item));
  return items;
}

const expected = [
  {
    fields: { title: "Café & more", "content:encoded": "<p>a[b[0]]>1 </item></rss></p>" },
    meta: { _thumbnail_id: "7" },
    terms: [{ taxonomy: "category", name: "News" }],
    comments: 1,
  },
];
const warning = "<br />\n<b>Warning</b>:  Undefined index in <b>/srv/x.php</b> on line <b>3</b><br />\n";

test.each([
  ["as WordPress wrote it", clean],
  ["with a byte order mark and blank lines", `\uFEFF\n\n${clean}`],
  ["after a PHP warning", warning + clean],
  [
    "with a warning in the middle, and a cache's footer",
    `${clean.replace("<item>", `${warning}<item>`)}<!-- cached -->`,
  ],
  ["with control characters", clean.replace("Café", "Ca\0f\x03é")],
  ["with Windows line ends", clean.replaceAll("\n", "\r\n")],
  ["in version 1.0", clean.replaceAll("1.2", "1.0")],
])("an export %s is read the same, however it arrives", async (_, text) => {
  for (const size of [1, 7, 1000]) expect(await read(text, size)).toMatchObject(expected);
});

test("a comment's writer is never handed on", async () => {
  expect(JSON.stringify(await read(clean))).not.toContain("reader@");
});

test.each([
  ["", /empty/],
  ["Name,Email\nA,a@example.com", /not a WordPress export/],
  ["<!doctype html><title>Log in</title><p>Log in", /not a WordPress export/],
  ['<rss version="2.0"><channel><item><title>A</title></item></channel></rss>', /a feed/],
  ["PK\x03\x04\0\0", /compressed/],
  [`\uFFFD\uFFFD${[...clean].join("\0")}`, /UTF-16/],
  [clean.replace(">1.2<", ">2.0<"), /version 2\.0/],
  [clean.slice(0, clean.indexOf("</p>")), /cut short/],
  [clean.replace("</channel></rss>", "<b>Fatal error</b>: Maximum execution time"), /cut short/],
])("a file that cannot be imported is refused with the cause (%#)", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
