import { expect, test } from "vitest";
import { renderMarkdown } from "#contracts/markdown.ts";
import { plainText, postToMarkdown } from "./to-markdown.ts";

const rack = { url: "https://old.example/rack.jpg", alt: "A rack", caption: "Row <em>two</em>" };

function convert(html: string): { markdown: string; leftOut: string[] } {
  const leftOut: string[] = [];
  const markdown = postToMarkdown(html, {
    link: (href) => (href.startsWith("https:") ? href : undefined),
    image: (src) => src,
    attachment: (id) => (id === "7" ? rack : undefined),
    ownAttachments: () => [rack],
    pattern: (id) => (id === "9" ? "<p>Call us.</p>" : undefined),
    leaveOut: (what) => leftOut.push(what),
  });
  return { markdown, leftOut };
}

const block = (name: string, html: string): string =>
  `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->\n\n`;

test.each([
  [
    "new lines alone",
    "One\r\nline.\r\n\r\nTwo.<br />\nThree.\n\n&nbsp;\n\n<!--more-->\n\nFour.",
    "One\\\nline.\n\nTwo.\\\nThree.\n\nFour.",
  ],
  [
    "text around blocks",
    "Intro\n<h2>Steps</h2>\n<ul>\n\t<li>Patch</li>\n\t<li>Test\n<ul>\n<li>Twice</li>\n</ul>\n</li>\n</ul>\nEnd",
    "Intro\n\n## Steps\n\n- Patch\n- Test\n  - Twice\n\nEnd",
  ],
  [
    "blocks",
    block("paragraph", "<p>One\nsentence.</p>") +
      block("quote", "<blockquote><p>Said</p><cite>Someone</cite></blockquote>"),
    "One sentence.\n\n> Said\n>\n> Someone",
  ],
  ["entities", "AT&amp;T&#8217;s &lt;b&gt; &euro;5 * 2", "AT\\&T’s \\<b> €5 \\* 2"],
  [
    "spaces inside marks",
    "<strong>Note: </strong>read<em> </em><b>a</b><b>b\n</b>c",
    "**Note:** read **ab**\\\nc",
  ],
  [
    "a caption",
    '[caption id="attachment_7" width="300"]<a href="https://old.example/a.jpg"><img src="https://old.example/a.jpg" alt="A" /></a> The <em>lab</em>[/caption]\nAfter',
    "![A](https://old.example/a.jpg)\n\nThe *lab*\n\nAfter",
  ],
  [
    "an older caption",
    '[caption id="x" caption="The lab"]<img src="https://old.example/a.jpg">[/caption]',
    "![](https://old.example/a.jpg)\n\nThe lab",
  ],
  [
    "galleries",
    '[gallery ids="7"]\n\n[gallery]',
    "![A rack](https://old.example/rack.jpg)\n\nRow *two*\n\n![A rack](https://old.example/rack.jpg)\n\nRow *two*",
  ],
  [
    "code",
    '<pre class="brush: bash; title: x">if [ a_b ]; then\n\n  echo [x y=1] &lt;&amp;\nfi</pre>',
    "```bash\nif [ a_b ]; then\n\n  echo [x y=1] <&\nfi\n```",
  ],
  [
    "a code shortcode",
    '[code lang="html"]\n<script>a && b</script>\n[/code]',
    "```html\n<script>a && b</script>\n```",
  ],
  [
    "a table",
    "<table>\n<caption>Ports</caption>\n<tr>\n<th>Port</th>\n<th>Use</th></tr>\n<tr><td>22</td><td>a|b\nc</td></tr></table>",
    "Ports\n\n| Port | Use |\n| - | - |\n| 22 | a\\|b<br>c |",
  ],
  [
    "brackets that are words",
    "He [sic] said a[1], [see below] and [[gallery]].",
    "He \\[sic] said a\\[1], \\[see below] and \\[gallery].",
  ],
  [
    "bare addresses",
    "[via https://a.example/x_y] or <code>https://b.example</code>.",
    "\\[via <https://a.example/x_y>] or `https://b.example`.",
  ],
  [
    "rows with no header",
    "<table><tr><td>Port</td></tr><tr><td>22</td></tr></table>",
    "| Port |\n| - |\n| 22 |",
  ],
  ["a synced pattern", '<!-- wp:block {"ref":9} /-->', "Call us."],
  [
    "a link to a heading",
    '<a href="#h-1">Down</a><h2 id="h-1">The Cost</h2>',
    "[Down](#section-the-cost)\n\n## The Cost",
  ],
])("%s become clean Markdown, with nothing left out", (_, html, markdown) => {
  expect(convert(html)).toEqual({ markdown, leftOut: [] });
});

test("what Markdown cannot hold is named, and the words around it are kept", () => {
  const { markdown, leftOut } = convert(
    `[vc_row][vc_column width="1/2"]Kept[/vc_column][/vc_row]\n\n[contact-form-7 id="3" title="Ask"]\n\n` +
      `<form><label>Name</label><input></form><!-- wp:latest-posts /-->[gallery ids="8"]` +
      `<iframe src="https://www.youtube.com/embed/abcdefghijk?rel=0"></iframe>`,
  );
  expect(renderMarkdown(markdown).html).toBe(
    '<p>Kept</p>\n<p><a href="https://www.youtube.com/watch?v=abcdefghijk">https://www.youtube.com/watch?v=abcdefghijk</a></p>\n',
  );
  expect(leftOut.join("; ")).toMatch(
    /latest-posts.*vc_row.*vc_column.*contact-form-7.*gallery.*a form.*embedded/,
  );
});

test.each([
  "[embed]https://vimeo.com/1[/embed]",
  "\nhttps://vimeo.com/1\n",
  '[video src="https://vimeo.com/1"][/video]',
])("the embed %j becomes a link, and is named", (html) => {
  expect(convert(html)).toEqual({
    markdown: "<https://vimeo.com/1>",
    leftOut: [expect.stringContaining("now a link")],
  });
});

test("nothing that runs survives, even as text", () => {
  const { markdown } = convert(
    `<p onclick="run()">Safe<script>run()</script><style>run{}</style></p><svg><script>run()</script></svg>` +
      `<a href="javascript:run()">link</a><iframe srcdoc="<script>run()</script>"></iframe><noscript>run</noscript>`,
  );
  expect(markdown).toBe("Safe\n\nlink");
});

test("a title loses its formatting, and keeps what it says", () => {
  expect(plainText("Why <script> &amp; <em>CSP</em>&nbsp;don&#8217;t mix")).toBe(
    "Why <script> & CSP don’t mix",
  );
});
