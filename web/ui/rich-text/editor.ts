import { closeHistory } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import { EditorState, Selection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { limits } from "#contracts/limits.ts";
import { pasting } from "./pasting.ts";
import { readMarkdown } from "./read-markdown.ts";
import { nodes } from "./schema.ts";
import { typing } from "./typing.ts";
import { writerFor } from "./write-markdown.ts";

interface Listeners {
  /** Called within the keystroke, so that a save never misses one. */
  onChange(markdown: string): void;
  onState(state: EditorState): void;
  onImagesLeftOut(count: number): void;
  onLinkKey(): void;
}

export interface Editor {
  view: EditorView;
  /** Shows the form's value, if it is not one that came from here. */
  follow(markdown: string): void;
}

/** Below any front matter, where a stray letter would make all of it public. */
function startOf(doc: Node): Selection {
  const first = doc.child(0);
  return Selection.near(doc.resolve(first.type === nodes.frontMatter ? first.nodeSize : 0));
}

export function createEditor(mount: HTMLElement, initial: string, listeners: Listeners): Editor {
  let reading = readMarkdown(initial);
  let write = writerFor(reading);
  /** The form's value, and after it those that it has been given and has yet to hand back. */
  let values = [initial];

  function read(markdown: string): void {
    reading = readMarkdown(markdown);
    write = writerFor(reading);
  }

  function report(markdown: string): void {
    if (markdown === values.at(-1)) return;
    values.push(markdown);
    listeners.onChange(markdown);
  }

  function replaceAll(markdown: string): void {
    // The field turns to its source view, so there is no need to draw this.
    if (markdown.length > limits.richText) {
      report(markdown);
      return;
    }
    read(markdown);
    const tr = view.state.tr.replaceWith(0, view.state.doc.content.size, reading.doc.content);
    view.dispatch(closeHistory(tr).setSelection(Selection.atEnd(tr.doc)).scrollIntoView());
  }

  const plugins = [
    pasting({ replaceAll, onImagesLeftOut: listeners.onImagesLeftOut }),
    keymap({
      "Mod-k"() {
        listeners.onLinkKey();
        return true;
      },
    }),
    ...typing,
  ];
  const view: EditorView = new EditorView(
    { mount },
    {
      state: EditorState.create({ doc: reading.doc, selection: startOf(reading.doc), plugins }),
      dispatchTransaction(tr) {
        view.updateState(view.state.apply(tr));
        listeners.onState(view.state);
        if (tr.docChanged) report(write(view.state.doc));
      },
    },
  );
  listeners.onState(view.state);

  return {
    view,
    follow(markdown) {
      const known = values.lastIndexOf(markdown);
      values = known < 0 ? [markdown] : values.slice(known);
      if (known >= 0) return;
      read(markdown);
      const { doc } = reading;
      const selection = Selection.near(doc.resolve(Math.min(view.state.selection.head, doc.content.size)));
      view.updateState(EditorState.create({ doc, selection, plugins }));
      listeners.onState(view.state);
    },
  };
}
