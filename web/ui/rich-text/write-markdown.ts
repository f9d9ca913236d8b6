import type { Node } from "prosemirror-model";
import type { Block, Reading } from "./read-markdown.ts";
import { nodes } from "./schema.ts";
import { writeBlock } from "./write-block.ts";

interface Written {
  node: Node;
  source: string;
  /** The block that was read, if this one is still the same. */
  original?: Block | undefined;
}

const isList = ({ type }: Node): boolean => type === nodes.bulletList || type === nodes.numberedList;

/** Turns an edited document back into Markdown. Each block that is as it was read keeps its own source. */
export function writerFor({ source, doc: read, blocks }: Reading): (doc: Node) => string {
  const known = new WeakMap<Node, Written>(
    blocks.map((block) => [block.node, { ...block, original: block }]),
  );
  const following = new Map(blocks.map((block, index) => [block, blocks[index + 1]]));
  const [first, last] = [blocks[0], blocks.at(-1)];

  function written(node: Node): Written {
    let found = known.get(node);
    if (!found) {
      // Undo makes an equal node, not the same one.
      const original = blocks.find((block) => block.node.nodeSize === node.nodeSize && block.node.eq(node));
      found = { node, source: original?.source ?? writeBlock(node), original };
      known.set(node, found);
    }
    return found;
  }

  const wereNeighbours = (above: Written, below: Written): boolean =>
    Boolean(above.original && below.original && following.get(above.original) === below.original);

  function gap(above: Written, below: Written): string {
    if (wereNeighbours(above, below)) return above.original?.after ?? "";
    const gaps = [
      above.original !== last && above.original?.after,
      below.original !== first && below.original?.before,
    ];
    return gaps.find((gap) => gap && /\n.*\n/.test(gap)) || "\n\n";
  }

  /** Some sources mean something else beside a new neighbour. */
  function sourceOf(block: Written, above: Written | undefined, isLast: boolean): string {
    const couldContinue =
      above && !wereNeighbours(above, block) && (isList(above.node) || above.node.type === nodes.typed);
    const unsafe = (block.original?.unclosed && !isLast) || (couldContinue && /^[ \t]/.test(block.source));
    return unsafe ? writeBlock(block.node) : block.source;
  }

  return (doc) => {
    if (doc.eq(read)) return source;
    const parts = doc.children.map(written).filter((block) => block.source);
    if (parts.length === 0) return "";
    const body = parts.map((block, index) => {
      const above = parts[index - 1];
      return (above ? gap(above, block) : "") + sourceOf(block, above, index === parts.length - 1);
    });
    return (first?.before ?? "") + body.join("") + (last?.after ?? "");
  };
}
