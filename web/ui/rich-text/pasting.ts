import { Fragment, type Node, Slice } from "prosemirror-model";
import { AllSelection, Plugin } from "prosemirror-state";
import { isInTable } from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { setLink } from "./commands.ts";
import { mendPastedHtml } from "./pasted-html.ts";
import { readMarkdown } from "./read-markdown.ts";
import { nodes } from "./schema.ts";

interface Host {
  /** Makes this the whole text, byte for byte. */
  replaceAll(markdown: string): void;
  onImagesLeftOut(count: number): void;
}

/** Asks the browser, since a program selects and inserts before the editor has heard of the selection. */
function isAllSelected({ dom }: EditorView): boolean {
  const selection = getSelection();
  if (!selection?.rangeCount) return false;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  return (
    startContainer === dom && endContainer === dom && startOffset === 0 && endOffset === dom.childNodes.length
  );
}

const isEmpty = (doc: Node): boolean => doc.content.size === 2 && doc.child(0).type === nodes.paragraph;

/** A cell holds one paragraph. Left alone, the next would overwrite the cell beside it. */
function insertInCell(view: EditorView, content: Fragment): true {
  const lines: (readonly Node[])[] = [];
  content.descendants((node) => {
    if (node.isTextblock) lines.push(node.children);
  });
  const inline = lines.flatMap((line, index) => (index ? [nodes.lineBreak.create(), ...line] : line));
  view.dispatch(view.state.tr.replaceSelection(new Slice(Fragment.from(inline), 0, 0)).scrollIntoView());
  return true;
}

/** False if it is only words, which then go in exactly as they are. */
function insertMarkdown(view: EditorView, text: string, host: Host): boolean {
  const { state } = view;
  // A phone's keyboard inserts a word and a space, and Markdown would lose the space.
  const isWholeText = isAllSelected(view) || (isEmpty(state.doc) && !/^[^\n]* $/.test(text));
  if (isWholeText) {
    host.replaceAll(text);
    return true;
  }
  if (state.selection.$from.parent.type.spec.code) return false;
  const { doc } = readMarkdown(text);
  const isParagraph = (node: Node | null): boolean => node?.type === nodes.paragraph;
  const isWords = (node: Node): boolean => node.isText && node.marks.length === 0;
  if (doc.children.every((block) => isParagraph(block) && block.children.every(isWords))) return false;
  if (isInTable(state)) return insertInCell(view, doc.content);

  // Front matter is that only at the very start.
  const blocks = doc.children.map((block) =>
    block.type === nodes.frontMatter
      ? nodes.typed.create({ caption: "Kept as Markdown" }, block.content)
      : block,
  );
  // A paragraph at either end joins the words around the caret, and keeps the space that parts it from them.
  const [opens, closes] = [isParagraph(doc.firstChild), isParagraph(doc.lastChild)];
  const { tr } = state;
  if (opens && text.startsWith(" ")) tr.insertText(" ");
  tr.replaceSelection(new Slice(Fragment.from(blocks), Number(opens), Number(closes)));
  if (closes && text.endsWith(" ")) tr.setStoredMarks([]).insertText(" ");
  view.dispatch(tr.scrollIntoView());
  return true;
}

export function pasting(host: Host): Plugin {
  let asPlainText = false;
  let pasted: ReturnType<typeof mendPastedHtml> | undefined;
  return new Plugin({
    props: {
      // Left to itself, the editor narrows this to the text, and a rule or a table at either end would stay.
      createSelectionBetween: ({ state: { doc } }, $anchor, $head) =>
        $anchor.pos === 0 && $head.pos === doc.content.size ? new AllSelection(doc) : null,
      transformPastedHTML(html) {
        pasted = mendPastedHtml(html);
        host.onImagesLeftOut(pasted.imagesLeftOut);
        return pasted.html;
      },
      handlePaste(view, { clipboardData }, slice) {
        const isFormatted = pasted?.hasStructure;
        pasted = undefined;
        const text = clipboardData?.getData("text/plain") ?? "";
        if (!text && !isFormatted && clipboardData?.files.length) {
          host.onImagesLeftOut(clipboardData.files.length);
          return true;
        }
        const { selection } = view.state;
        const isOverWords =
          !selection.empty && selection.$from.parent.inlineContent && !selection.$from.parent.type.spec.code;
        if (isOverWords && /^https?:\/\/\S+$/.test(text)) return setLink(text)(view.state, view.dispatch);
        if (text && !isFormatted && !asPlainText && insertMarkdown(view, text, host)) return true;
        const isCells = /<t[dh]\b/i.test(clipboardData?.getData("text/html") ?? "");
        return (
          isInTable(view.state) &&
          !isCells &&
          slice.content.firstChild?.isBlock &&
          insertInCell(view, slice.content)
        );
      },
      handleDrop(_, { dataTransfer }) {
        pasted = undefined;
        const files = dataTransfer?.files.length ?? 0;
        if (files) host.onImagesLeftOut(files);
        return files > 0;
      },
      handleDOMEvents: {
        keydown(_, { shiftKey, key }) {
          asPlainText = shiftKey && key.toLowerCase() === "v";
        },
        keyup() {
          asPlainText = false;
        },
        // Dictation, text expanders and programs insert many characters at once, with no paste.
        beforeinput(view, event) {
          const text = event.inputType === "insertText" ? (event.data ?? "") : "";
          if (text.length > 1 && insertMarkdown(view, text, host)) event.preventDefault();
        },
      },
    },
  });
}
