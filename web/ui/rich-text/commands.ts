import { lift, setBlockType, wrapIn } from "prosemirror-commands";
import type { Attrs, Mark, MarkType, Node, NodeType } from "prosemirror-model";
import { liftListItem, wrapInList } from "prosemirror-schema-list";
import { type Command, type EditorState, NodeSelection, Selection } from "prosemirror-state";
import { isInTable, selectedRect } from "prosemirror-tables";
import { marks, nodes, schema } from "./schema.ts";

/** The innermost node of these types that holds the caret, and the position before it. */
export function around(
  { selection: { $from } }: EditorState,
  ...types: NodeType[]
): { node: Node; pos: number } | undefined {
  for (let depth = $from.depth; depth > 0; depth--)
    if (types.includes($from.node(depth).type)) return { node: $from.node(depth), pos: $from.before(depth) };
  return undefined;
}

export function hasMark({ doc, selection, storedMarks }: EditorState, type: MarkType): boolean {
  if (selection.empty) return Boolean(type.isInSet(storedMarks ?? selection.$from.marks()));
  return doc.rangeHasMark(selection.from, selection.to, type);
}

export const isBlock = (state: EditorState, type: NodeType, attrs?: Attrs): boolean => {
  const { parent } = state.selection.$from;
  return parent.type === type && (!attrs || Math.max(2, parent.attrs.level) === attrs.level);
};

export const listAround = (state: EditorState) => around(state, nodes.bulletList, nodes.numberedList);

/** A heading made of a comment would publish it, and a list would give it a bullet. */
function touchesTyped({ doc, selection }: EditorState): boolean {
  let found = false;
  doc.nodesBetween(selection.from, selection.to, ({ type }) => {
    found ||= type === nodes.typed || type === nodes.frontMatter;
  });
  return found;
}

export const toggleBlock =
  (type: NodeType, attrs?: Attrs): Command =>
  (state, dispatch) =>
    !touchesTyped(state) &&
    (isBlock(state, type, attrs) ? setBlockType(nodes.paragraph) : setBlockType(type, attrs))(
      state,
      dispatch,
    );

export const toggleQuote: Command = (state, dispatch) =>
  !touchesTyped(state) && (around(state, nodes.quote) ? lift : wrapIn(nodes.quote))(state, dispatch);

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = listAround(state);
    if (!list) return !touchesTyped(state) && wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.pos, type, { loose: list.node.attrs.loose }));
    return true;
  };

const emptyCell = (attrs?: Attrs): Node => nodes.cell.create(attrs, nodes.paragraph.create());

export const insertTable: Command = (state, dispatch) => {
  const { $to } = state.selection;
  if (isInTable(state)) return false;
  const row = nodes.row.create(null, [emptyCell(), emptyCell(), emptyCell()]);
  const to = $to.depth ? $to.after(1) : $to.pos;
  const from = $to.depth === 1 && $to.parent.content.size === 0 ? $to.before(1) : to;
  const tr = state.tr.replaceWith(from, to, nodes.table.create(null, [row, row, row]));
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(from))).scrollIntoView());
  return true;
};

/** Its cells take their columns' alignment, as they will for readers. */
export const addRow: Command = (state, dispatch) => {
  const row = around(state, nodes.row);
  if (!row) return false;
  const at = row.pos + row.node.nodeSize;
  const cells = row.node.children.map(({ attrs }) => emptyCell(attrs));
  const tr = state.tr.insert(at, nodes.row.create(null, cells));
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(at))).scrollIntoView());
  return true;
};

/** To the cell below, or from the last row to a new paragraph. */
export const nextRow: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  const { map, table, tableStart, left, bottom } = selectedRect(state);
  const { tr } = state;
  const isLast = bottom === map.height;
  const to = tableStart + (isLast ? table.content.size + 1 : map.positionAt(bottom, left, table));
  if (isLast) tr.insert(to, nodes.paragraph.create());
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(to))).scrollIntoView());
  return true;
};

export const insertInline =
  (node: Node): Command =>
  (state, dispatch) => {
    dispatch?.(state.tr.replaceSelectionWith(node).scrollIntoView());
    return true;
  };

/** In a paragraph of its own, unless it takes another's place or is in a table. */
export const insertImage =
  (attrs: Attrs): Command =>
  (state, dispatch) => {
    const image = nodes.image.create(attrs);
    const { $to } = state.selection;
    const isEmpty = $to.parent.type === nodes.paragraph && $to.parent.content.size === 0;
    if (isEmpty || selectedImage(state) || isInTable(state)) return insertInline(image)(state, dispatch);
    const at = $to.parent.isTextblock ? $to.after() : $to.pos;
    const paragraph = nodes.paragraph.create(null, image);
    const tr = state.tr.insert(at, paragraph);
    dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(at + paragraph.nodeSize - 1))).scrollIntoView());
    return true;
  };

export const selectedImage = ({ selection }: EditorState): Node | undefined =>
  selection instanceof NodeSelection && selection.node.type === nodes.image ? selection.node : undefined;

/** The whole of the link that the selection is in, or else the selection. */
export function linkRange({ selection }: EditorState): { from: number; to: number; link?: Mark } {
  const { $from, from, to } = selection;
  const runs: { from: number; to: number; link: Mark }[] = [];
  $from.parent.forEach((node, offset) => {
    const link = marks.link.isInSet(node.marks);
    const start = $from.start() + offset;
    const run = runs.at(-1);
    if (link && run?.to === start && run.link.eq(link)) run.to += node.nodeSize;
    else if (link) runs.push({ from: start, to: start + node.nodeSize, link });
  });
  return runs.find((run) => run.from <= from && to <= run.to) ?? { from, to };
}

/** With no address, takes the link away. With nothing selected, adds `words` as the link. */
export const setLink =
  (url: string, words = ""): Command =>
  (state, dispatch) => {
    const { from, to, link } = linkRange(state);
    const mark = marks.link.create({ url, title: link?.attrs.title });
    const { tr } = state;
    if (!url) tr.removeMark(from, to, marks.link);
    else if (from < to) tr.addMark(from, to, mark);
    else tr.replaceSelectionWith(schema.text(words || url, [mark]), false);
    dispatch?.(tr);
    return true;
  };
