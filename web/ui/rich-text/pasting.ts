import { Slice } from "prosemirror-model";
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
function replacesEverything({ dom, state: { doc } }: EditorView): boolean {
  if (doc.childCount === 1 && doc.child(0).type === nodes.paragraph && doc.child(0).childCount === 0)
    return true;
  const selection = getSelection();
  if (!selection?.rangeCount) return false;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  return (
    startContainer === dom && endContainer === dom && startOffset === 0 && endOffset === dom.childNodes.length
  );
}

/** False if it is only words, which then go in exactly as they are. */
function insertMarkdown(view: EditorView, text: string, host: Host): boolean {
  const { state } = view;
  if (replacesEverything(view)) {
    host.replaceAll(text);
    return true;
  }
  if (state.selection.$from.parent.type.spec.code) return false;
  const { doc } = readMarkdown(text);
  const { firstChild, lastChild } = doc;
  const onlyWords = doc.children.every(
    ({ type, children }) =>
      type === nodes.paragraph && children.every((node) => node.isText && node.marks.length === 0),
  );
  if (onlyWords || (isInTable(state) && (doc.childCount > 1 || firstChild?.type !== nodes.paragraph)))
    return false;
  // Front matter is valid only at the very start. Anywhere else it is a block like a comment.
  const content =
    firstChild?.type === nodes.frontMatter
      ? doc.content.replaceChild(0, nodes.typed.create({ caption: "Kept as Markdown" }, firstChild.content))
      : doc.content;
  const [start, end] = [firstChild, lastChild].map((node) => Number(node?.type === nodes.paragraph));
  const { tr } = state;
  tr.replaceSelection(new Slice(content, start ?? 0, end ?? 0));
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
      handlePaste(view, { clipboardData }) {
        const isFormatted = pasted?.hasStructure;
        pasted = undefined;
        const text = clipboardData?.getData("text/plain");
        if (!text && !isFormatted && clipboardData?.files.length) {
          host.onImagesLeftOut(clipboardData.files.length);
          return true;
        }
        if (!text || asPlainText) return false;
        const { selection } = view.state;
        const isOverWords =
          !selection.empty && selection.$from.parent.inlineContent && !selection.$from.parent.type.spec.code;
        if (isOverWords && /^https?:\/\/\S+$/.test(text)) return setLink(text)(view.state, view.dispatch);
        return !isFormatted && insertMarkdown(view, text, host);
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
