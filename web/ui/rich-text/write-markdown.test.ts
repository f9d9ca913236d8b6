import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { closeHistory, history, undo } from "prosemirror-history";
import { EditorState } from "prosemirror-state";
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "#contracts/markdown.ts";
import { readMarkdown } from "./read-markdown.ts";
import { marks, nodes, schema } from "./schema.ts";
import { writeBlock } from "./write-block.ts";
import { writerFor } from "./write-markdown.ts";

function opened(source) {
  const reading = readMarkdown(source);
  reading.doc.check();
  const state = EditorState.create({ doc: reading.doc, plugins: [history()] });
  return { ...reading, state, write: writerFor(reading) };
}

/** The Markdown after `typed` is typed straight after the first `words`. */
function afterTyping(source, words, typed) {
  const { doc, state, write } = opened(source);
  const places = [];
  doc.descendants(({ text }, pos) => {
    if (text?.includes(words)) places.push(pos + text.indexOf(words) + words.length);
  });
  return write(state.tr.insertText(typed, places[0]).doc);
}

const forReaders = (source) => renderMarkdown(source).html.replace(/\s+/g, " ");

/** A copy of which nothing is remembered, as if it had all been typed in the editor. */
const retyped = (doc) => schema.nodeFromJSON(doc.toJSON()).children.map(writeBlock).join("\n\n");

const publications = readdirSync("content/publications").map((name) => [
  name,
  readFileSync(`content/publications/${name}`, "utf8"),
]);

const awkward = Object.entries({
  footnotes:
    "Keys leak.[^a] Here too.[^b]\n\n[^a]: See the log.\n\n    And its index.\n[^b]:\n[^c]: Unused.\n",
  "front matter": "---\ntitle: Keys\ntags: [a, b]\n---\n\nHere it starts.\n",
  "a comment with blank lines": "Here first.\n\n<!-- one\n\n## two\n-->\n\nLast.",
  "a comment in a line": "Here <!-- check --> and on.",
  "a comment among rows": "Here.\n\n| A |\n|---|\n| 1 |\n<!-- soon -->\n| 2 |\n",
  "reference links":
    'Here is [the guide][g] and ![a map][m].\n\n[g]: https://example.com/g "Guide"\n[m]: /media/m.png\n',
  "raw HTML": 'Here is <span class="x">this</span>.\n\n<div align="center">\n  <img src="a.png">\n</div>\n',
  tasks: "* [ ] Here one\n* [x] _two_\n    * nested\n",
  "a table": "| Here | B | C |\n| :-- | :-: | --: |\n| x<br>y | `a\\|b` | 3 |\n",
  tokens: "Here {{legalName}} keeps {{retention.spam_days}} days. [Write](mailto:{{email}}).",
  "bare addresses": "Here https://example.com/~a/_b_ and sales@example.com, or <https://example.com>.",
  "older styles":
    "Here\n====\n\n\n\n+ one\n+ two\n\n1) a\n1) b\n\nText\n\n    indented\n\n___\n~~~sh\nls\n~~~\n",
  "no blank lines": "## Here\nText\n- item\n> quote\n",
  "a definition in a quote": "Here [it][a].\n\n> Quoted\n>\n> [a]: /x\n",
});

describe.each([...publications, ...awkward])("%s", (_, source) => {
  test("is saved with no byte changed, also as Windows saves it, and after an edit is undone", () => {
    for (const text of [source, `\uFEFF${source.replaceAll("\n", "\r\n")}`]) {
      const { state, write } = opened(text);
      expect(write(state.doc)).toBe(text);
      const edited = state.apply(closeHistory(state.tr.insertText("x")));
      expect(write(edited.doc)).not.toBe(text);
      expect.assertions(6);
      undo(edited, (tr) => expect(write(tr.doc)).toBe(text));
    }
  });

  test("keeps the source of all other blocks when one is edited", () => {
    const { doc, blocks, state, write } = opened(source);
    let start = 0;
    doc.forEach((node, pos, index) => {
      const { source: own, after } = blocks[index];
      const [above, below] = [source.slice(0, start), source.slice(start + own.length)];
      start += own.length + after.length;
      if (node.type !== nodes.paragraph) return;
      const written = write(state.tr.insertText("New ", pos + 1).doc);
      expect([written.startsWith(above), written.endsWith(below)]).toEqual([true, true]);
    });
    expect(start).toBe(source.length);
  });

  test("gives readers the same page if every block is written afresh", () => {
    expect(forReaders(retyped(opened(source).doc))).toBe(forReaders(source));
  });
});

describe("an edit beside what the editor cannot draw", () => {
  test.each(awkward.filter(([name]) => !/table|older|no blank|bare/.test(name)))(
    "leaves %s alone",
    (_, source) => {
      const expected = source.replace("Here", "Here!").replace("    * nested", "  * nested");
      expect(afterTyping(source, "Here", "!")).toBe(expected);
    },
  );

  test("keeps a table's alignment, breaks and pipes", () => {
    expect(afterTyping(Object.fromEntries(awkward)["a table"], "x", "!")).toBe(
      "| Here | B | C |\n| :- | :-: | -: |\n| x!<br>y | `a\\|b` | 3 |\n",
    );
  });

  test("puts no backslash in an address or a token, even where the rest needs them", () => {
    expect(afterTyping("See https://example.com/~a_b and {{a_b}}", "See", " *x*")).toBe(
      "See \\*x\\* https://example.com/~a_b and {{a_b}}",
    );
  });
});

test("the opening of a comment, typed as words, does not hide the text down to a real one", () => {
  expect(forReaders(afterTyping("Type\n\nShown\n\n<!-- hidden -->", "Type", " <!--"))).toBe(
    "<p>Type &lt;!--</p> <p>Shown</p> ",
  );
});

test("a code block that was never closed does not swallow a paragraph added after it", () => {
  const { doc, state, write } = opened("```sh\nls");
  const added = state.tr.insert(doc.content.size, nodes.paragraph.create(null, schema.text("After")));
  expect(write(added.doc)).toBe("```sh\nls\n```\n\nAfter");
});

test("indented code stays code when the paragraph between it and a list is deleted", () => {
  const { doc, state, write } = opened("- a\n\nb\n\n    code");
  const start = doc.child(0).nodeSize;
  expect(write(state.tr.delete(start, start + doc.child(1).nodeSize).doc)).toBe("- a\n\n```\ncode\n```");
});

test("whatever is typed, with whatever marks, is read back as it was typed", () => {
  const bits = ["a", "é", "1.", " ", ...`*_\`~[]()<>#&!|\\-+=:."`, "<br>", "<!--", "-->", "&amp;", "[ ] "];
  const piece = fc.record({
    text: fc.string({ unit: fc.constantFrom(...bits), minLength: 1, maxLength: 5 }),
    names: fc.subarray(["link", "strong", "emphasis", "delete"], { maxLength: 2 }),
  });
  /** Each character but the spaces, with its marks. */
  function letters(node) {
    const found = [];
    node.descendants(({ text = "", marks: set }) => {
      for (const letter of text.replaceAll(" ", ""))
        found.push([letter, ...set.map(({ type }) => type.name)].join(" "));
    });
    return found;
  }
  const places = [
    (paragraph) => paragraph,
    (paragraph) => nodes.heading.create(null, paragraph.content),
    (paragraph) => nodes.bulletList.create(null, nodes.item.create(null, paragraph)),
    (paragraph) => nodes.table.create(null, nodes.row.create(null, nodes.cell.create(null, paragraph))),
  ];
  fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...places),
      (pieces, place) => {
        const content = pieces.map(({ text, names }) =>
          schema.text(
            text,
            names.map((name) => marks[name].create({ url: "/x" })),
          ),
        );
        const block = place(nodes.paragraph.create(null, content));
        const written = writeBlock(block);
        expect(letters(readMarkdown(written).doc), written).toEqual(letters(block));
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
});
