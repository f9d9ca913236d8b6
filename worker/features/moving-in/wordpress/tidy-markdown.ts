// HTML allows spaces and line breaks in places where Markdown would show its own marks instead.
import type { Nodes, PhrasingContent, RootContent } from "mdast";

const isBlank = (node: PhrasingContent | undefined): boolean =>
  node?.type === "break" || (node?.type === "text" && node.value.trim() === "");

/** The nodes without the blanks at either end, and those blanks. */
function trimmed(nodes: PhrasingContent[]): Record<"before" | "kept" | "after", PhrasingContent[]> {
  const parts = nodes.flatMap((node): PhrasingContent[] => {
    if (node.type !== "text") return [node];
    const [start, end] = [node.value.length - node.value.trimStart().length, node.value.trimEnd().length];
    const values =
      end === 0
        ? [" "]
        : [start ? " " : "", node.value.slice(start, end), end < node.value.length ? " " : ""];
    return values.filter(Boolean).map((value) => ({ type: "text", value }));
  });
  const first = parts.findIndex((part) => !isBlank(part));
  if (first < 0) return { before: parts, kept: [], after: [] };
  const end = parts.findLastIndex((part) => !isBlank(part)) + 1;
  return { before: parts.slice(0, first), kept: parts.slice(first, end), after: parts.slice(end) };
}

/** Moves blanks out of bold, italics and links, and joins neighbours of one kind. */
function inline(nodes: PhrasingContent[]): PhrasingContent[] {
  const tidy: PhrasingContent[] = [];
  function add(node: PhrasingContent): void {
    const last = tidy.at(-1);
    if (last?.type === "text" && node.type === "text")
      last.value += last.value.endsWith(" ") ? node.value.trimStart() : node.value;
    else if (last?.type === node.type && node.type !== "link" && "children" in last && "children" in node)
      last.children.push(...node.children);
    else tidy.push(node);
  }
  for (const node of nodes) {
    if (!("children" in node)) add(node);
    else {
      const children = inline(node.children).flatMap((child) =>
        child.type === node.type && "children" in child ? child.children : [child],
      );
      const { before, kept, after } = trimmed(children);
      [...before, ...(kept.length > 0 ? [{ ...node, children: inline(kept) }] : []), ...after].forEach(add);
    }
  }
  return tidy;
}

function linesOf(nodes: PhrasingContent[]): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const node of inline(nodes)) {
    if (node.type === "break") lines.push([]);
    else lines.at(-1)?.push(node);
  }
  return lines.map((line) => inline(trimmed(line).kept));
}

const joined = (lines: PhrasingContent[][], between: PhrasingContent): PhrasingContent[] =>
  lines.filter((line) => line.length > 0).flatMap((line, at) => (at === 0 ? line : [between, ...line]));

/** An empty line ends a paragraph. */
function paragraphs(nodes: PhrasingContent[]): RootContent[] {
  const groups: PhrasingContent[][][] = [[]];
  for (const line of linesOf(nodes)) {
    if (line.length === 0) groups.push([]);
    else groups.at(-1)?.push(line);
  }
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => ({ type: "paragraph", children: joined(lines, { type: "break" }) }));
}

export function tidyMarkdown(node: Nodes): Nodes[] {
  if (node.type === "paragraph") return paragraphs(node.children);
  if (node.type === "tableCell")
    return [{ ...node, children: joined(linesOf(node.children), { type: "html", value: "<br>" }) }];
  if (node.type === "heading") {
    const children = joined(linesOf(node.children), { type: "text", value: " " });
    return children.length > 0 ? [{ ...node, children }] : [];
  }
  if (!("children" in node)) return [node];
  const children = node.children.flatMap(tidyMarkdown);
  // Markdown's tables must have a header. The first row does better than the empty one that the converter adds.
  const [header] = children;
  if (
    header?.type === "tableRow" &&
    children.length > 1 &&
    header.children.every((cell) => cell.children.length === 0)
  )
    children.shift();
  // A list is loose only if one of its items has several paragraphs.
  const spread = node.type === "listItem" && children.filter(({ type }) => type === "paragraph").length > 1;
  return [{ ...node, children, ...("spread" in node && { spread }) } as Nodes];
}
