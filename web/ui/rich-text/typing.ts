import { baseKeymap, chainCommands, exitCode, newlineInCode, toggleMark } from "prosemirror-commands";
import { gapCursor } from "prosemirror-gapcursor";
import { history, redo, undo } from "prosemirror-history";
import {
  InputRule,
  inputRules,
  textblockTypeInputRule,
  undoInputRule,
  wrappingInputRule,
} from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { MarkType, Node } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem } from "prosemirror-schema-list";
import { type Command, Plugin, Selection } from "prosemirror-state";
import { goToNextCell, tableEditing } from "prosemirror-tables";
import { Decoration, DecorationSet } from "prosemirror-view";
import { linkTarget } from "#contracts/markdown-dialect.ts";
import { around, insertInline, nextRow } from "./commands.ts";
import { bareLinks } from "./read-markdown.ts";
import { marks, nodes, schema } from "./schema.ts";

/** The pattern's first group is the words to mark, and its second a link's address. */
function markRule(pattern: RegExp, type: MarkType): InputRule {
  return new InputRule(
    pattern,
    (state, [, words = "", url], start, end) => {
      if (url && !linkTarget(url)) return null;
      const text = schema.text(words, type.create({ url }).addToSet(state.doc.resolve(end).marks()));
      return state.tr.replaceWith(start, end, text).removeStoredMark(type);
    },
    { inCodeMark: false },
  );
}

// For those who type Markdown from habit. U+FFFC stands for an image or a footnote's mark, which must not be replaced.
const shorthand = inputRules({
  rules: [
    textblockTypeInputRule(/^(#{1,6}) $/, nodes.heading, ([, hashes = ""]) => ({ level: hashes.length })),
    textblockTypeInputRule(/^```([\w+#-]*) $/, nodes.codeBlock, ([, language]) => ({ language })),
    wrappingInputRule(/^> $/, nodes.quote),
    wrappingInputRule(/^[-*] $/, nodes.bulletList),
    wrappingInputRule(/^1\. $/, nodes.numberedList),
    markRule(/(?<=^|[\s(])\*\*([^\s*\uFFFC](?:[^*\uFFFC]*[^\s*\uFFFC])?)\*\*$/, marks.strong),
    markRule(/(?<=^|[\s(])\*([^\s*\uFFFC](?:[^*\uFFFC]*[^\s*\uFFFC])?)\*$/, marks.emphasis),
    markRule(/(?<=^|[\s(])`([^`\uFFFC]+)`$/, marks.code),
    markRule(/(?<=^|[\s(])\[([^[\]\uFFFC]+)\]\(([^\s()\uFFFC]+)\)$/, marks.link),
  ],
});

/** Enter after three backticks. */
const openCode: Command = (state, dispatch) => {
  const { $from } = state.selection;
  const [fence, language] = /^```([\w+#-]*)$/.exec($from.parent.textContent) ?? [];
  if (!fence || $from.parent.type !== nodes.paragraph || around(state, nodes.cell)) return false;
  dispatch?.(
    state.tr.delete($from.start(), $from.end()).setNodeMarkup($from.before(), nodes.codeBlock, { language }),
  );
  return true;
};

/** A third Enter at the end of a code block, which is the only way out on a phone. */
const closeCode: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if (!$from.parent.type.spec.code || $from.pos !== $from.end() || !$from.parent.textContent.endsWith("\n\n"))
    return false;
  const tr = state.tr.insert($from.after(), nodes.paragraph.create());
  tr.setSelection(Selection.near(tr.doc.resolve($from.after()))).delete($from.pos - 2, $from.pos);
  dispatch?.(tr.scrollIntoView());
  return true;
};

const belowLastCode: Command = (state, dispatch, view) =>
  state.selection.$head.end() === Selection.atEnd(state.doc).head &&
  Boolean(view?.endOfTextblock("down")) &&
  exitCode(state, dispatch);

const nextItem: Command = (state, dispatch) => {
  const isTask = typeof around(state, nodes.item)?.node.attrs.checked === "boolean";
  return splitListItem(nodes.item, { checked: isTask ? false : null })(state, dispatch);
};

// Tab leaves the field wherever these have nothing left to do, so the keyboard is never trapped.
const keys = keymap({
  "Mod-z": undo,
  "Mod-y": redo,
  "Mod-Shift-z": redo,
  "Mod-b": toggleMark(marks.strong),
  "Mod-i": toggleMark(marks.emphasis),
  Backspace: undoInputRule,
  Enter: chainCommands(closeCode, newlineInCode, openCode, nextRow, nextItem),
  "Shift-Enter": chainCommands(newlineInCode, insertInline(nodes.lineBreak.create())),
  ArrowDown: belowLastCode,
  Tab: chainCommands(goToNextCell(1), sinkListItem(nodes.item)),
  "Shift-Tab": chainCommands(goToNextCell(-1), (state, dispatch) => {
    const item = around(state, nodes.item);
    const isNested = item && state.doc.resolve(item.pos).node(-1).type === nodes.item;
    return Boolean(isNested) && liftListItem(nodes.item)(state, dispatch);
  }),
});

/** Markdown has no way to end a list but to start something else, so two of a kind side by side are one. */
const joinedLists = new Plugin({
  appendTransaction(transactions, _, { doc, tr }) {
    if (!transactions.some(({ docChanged }) => docChanged)) return null;
    doc.descendants((node, pos, parent, index) => {
      const above = parent?.maybeChild(index - 1);
      if (node.attrs.marker && node.attrs.marker === above?.attrs.marker) tr.join(tr.mapping.map(pos));
      return !node.isTextblock;
    });
    return tr.docChanged ? tr : null;
  },
});

const linksIn = new WeakMap<Node, ReturnType<typeof bareLinks>>();

/** Draws a bare address as the link that readers get. */
const drawnLinks = new Plugin({
  props: {
    decorations({ doc }) {
      const links: Decoration[] = [];
      doc.descendants((node, pos) => {
        if (!node.text || marks.code.isInSet(node.marks)) return !node.type.spec.code;
        if (!linksIn.has(node)) linksIn.set(node, bareLinks(node.text));
        for (const { index, lastIndex } of linksIn.get(node) ?? [])
          links.push(Decoration.inline(pos + index, pos + lastIndex, { class: "link" }));
        return false;
      });
      return DecorationSet.create(doc, links);
    },
  },
});

const tickBoxes = new Plugin({
  props: {
    nodeViews: {
      item({ attrs: { checked } }, view, getPos) {
        const dom = document.createElement("li");
        if (checked === null) return { dom, contentDOM: dom };
        const box = Object.assign(document.createElement("input"), {
          type: "checkbox",
          checked,
          ariaLabel: "Done",
          contentEditable: "false",
          onchange() {
            view.dispatch(view.state.tr.setNodeAttribute(getPos() ?? 0, "checked", !checked));
            view.focus();
          },
        });
        const contentDOM = document.createElement("div");
        dom.dataset.checked = checked;
        dom.append(box, contentDOM);
        return { dom, contentDOM, stopEvent: ({ target }) => target === box };
      },
    },
  },
});

export const typing = [
  shorthand,
  keys,
  keymap(baseKeymap),
  history(),
  gapCursor(),
  tableEditing(),
  joinedLists,
  drawnLinks,
  tickBoxes,
];
