import {
  Bold,
  Code,
  Heading2,
  Heading3,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Redo2,
  SquareCode,
  Table,
  TextQuote,
  Undo2,
} from "lucide-react";
import { toggleMark } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import type { MarkType, NodeType } from "prosemirror-model";
import { type Command, type EditorState, NodeSelection } from "prosemirror-state";
import {
  addColumnAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
  selectedRect,
} from "prosemirror-tables";
import type { ReactNode } from "react";
import { limits } from "#contracts/limits.ts";
import {
  addRow,
  around,
  hasMark,
  insertTable,
  isBlock,
  linkRange,
  listAround,
  selectedImage,
  toggleBlock,
  toggleList,
  toggleQuote,
} from "./commands.ts";
import { marks, nodes } from "./schema.ts";
import { Tool, Tools } from "./tools.tsx";

interface Props {
  state: EditorState;
  /** Runs a command and returns to the text. */
  run: (command: Command) => void;
}

export const canLink = (state: EditorState): boolean => toggleMark(marks.link)(state);

export function FormattingTools({
  state,
  run,
  onLink,
  imageTool,
  viewTool,
}: Props & { onLink: () => void; imageTool: ReactNode; viewTool: ReactNode }): ReactNode {
  const tool = (name: string, icon: LucideIcon, command: Command, pressed?: boolean): ReactNode => (
    <Tool {...{ name, icon, pressed }} unavailable={!command(state)} onPress={() => run(command)} />
  );
  const mark = (name: string, icon: LucideIcon, type: MarkType): ReactNode =>
    tool(name, icon, toggleMark(type), hasMark(state, type));
  const heading = (name: string, icon: LucideIcon, level: number): ReactNode =>
    tool(name, icon, toggleBlock(nodes.heading, { level }), isBlock(state, nodes.heading, { level }));
  const list = (name: string, icon: LucideIcon, type: NodeType): ReactNode =>
    tool(name, icon, toggleList(type), listAround(state)?.node.type === type);
  return (
    <Tools label="Formatting" className="border-b">
      {heading("Heading", Heading2, 2)}
      {heading("Subheading", Heading3, 3)}
      {mark("Bold", Bold, marks.strong)}
      {mark("Italic", Italic, marks.emphasis)}
      <Tool
        name="Link"
        icon={Link}
        pressed={Boolean(linkRange(state).link)}
        unavailable={!canLink(state)}
        onPress={onLink}
      />
      {list("Bulleted list", List, nodes.bulletList)}
      {list("Numbered list", ListOrdered, nodes.numberedList)}
      {tool("Quote", TextQuote, toggleQuote, Boolean(around(state, nodes.quote)))}
      {mark("Code", Code, marks.code)}
      {tool("Code block", SquareCode, toggleBlock(nodes.codeBlock), isBlock(state, nodes.codeBlock))}
      {tool("Table", Table, insertTable)}
      {imageTool}
      {tool("Undo", Undo2, undo)}
      {tool("Redo", Redo2, redo)}
      {viewTool}
    </Tools>
  );
}

function TableTools({ state, run }: Props): ReactNode {
  const { map } = selectedRect(state);
  return (
    <Tools label="Table" className="border-t">
      <Tool name="Add row" onPress={() => run(addRow)} />
      <Tool name="Add column" onPress={() => run(addColumnAfter)} />
      <Tool name="Remove row" unavailable={map.height === 1} onPress={() => run(deleteRow)} />
      <Tool name="Remove column" unavailable={map.width === 1} onPress={() => run(deleteColumn)} />
      <Tool name="Remove table" onPress={() => run(deleteTable)} />
    </Tools>
  );
}

/** Below the text, for the table, code block or image that the caret is in. */
export function ContextTools({
  state,
  run,
  apply,
}: Props & { apply: (command: Command) => void }): ReactNode {
  const image = selectedImage(state);
  const code = around(state, nodes.codeBlock);
  if (!image && !code) return isInTable(state) && <TableTools state={state} run={run} />;

  const attribute = image ? "alt" : "language";
  const pos = code?.pos ?? state.selection.from;
  const set =
    (value: string): Command =>
    ({ tr }, dispatch) => {
      tr.setNodeAttribute(pos, attribute, image ? value : value.replaceAll("`", ""));
      dispatch?.(image ? tr.setSelection(NodeSelection.create(tr.doc, pos)) : tr);
      return true;
    };
  return (
    <label className="flex items-center gap-3 border-t bg-sunken px-3 py-1 text-sm text-muted">
      {image ? "Image description" : "Language"}
      <input
        className="control min-h-8 w-0 flex-1 px-2 py-0 sm:text-sm"
        placeholder={image ? "For someone who cannot see it" : "Such as powershell, python or json"}
        maxLength={limits.altText}
        autoCapitalize={image ? undefined : "none"}
        value={(image ?? code?.node)?.attrs[attribute]}
        onChange={({ target }) => apply(set(target.value))}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          run(() => true);
        }}
      />
    </label>
  );
}
