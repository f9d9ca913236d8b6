import { clsx } from "clsx";
import { ArrowDown, ArrowUp, Copy, GripVertical, type LucideIcon, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "#web/ui/button.tsx";

interface Props<Item> {
  items: Item[];
  /** `follow` gives the new place of what was at an old one, or -1 if it has gone. */
  onChange: (items: Item[], follow: (index: number) => number) => void;
  /** What a row's buttons call it, such as "step 2". */
  nameOf: (item: Item, index: number) => string;
  /** Whether there is room for a copy. */
  hasRoom: boolean;
  head: (item: Item, index: number) => ReactNode;
  body: (item: Item, index: number) => ReactNode;
  className?: string;
}

function Tool({
  name,
  label,
  icon: Icon,
  off,
  onPress,
}: {
  name: string;
  label: string;
  icon: LucideIcon;
  off?: boolean;
  onPress: () => void;
}): ReactNode {
  return (
    // Not `disabled`, which would drop the focus of someone who has just moved a row to the end.
    <button
      type="button"
      data-tool={name}
      aria-label={label}
      title={label}
      aria-disabled={off}
      className="grid size-8 flex-none place-items-center rounded-md text-muted hover:bg-strong/6 hover:text-strong aria-disabled:opacity-35"
      onClick={({ detail }) => !off && (detail < 2 || name !== "remove") && onPress()}
    >
      <Icon size={16} />
    </button>
  );
}

/** Rows that are moved by their buttons or by dragging, and are copied and removed. */
export function OrderedList<Item>({
  items,
  onChange,
  nameOf,
  hasRoom,
  head,
  body,
  className,
}: Props<Item>): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [last, setLast] = useState<{ said: string; row: number; tool: string; removed?: { item: Item } }>();
  const [drag, setDrag] = useState<{ from: number; over: number }>();
  const undo = useRef<HTMLButtonElement>(null);

  // Rows are known by their places, so focus has to be sent after the one that moved.
  useEffect(() => {
    const row = last && list.current?.children[last.row];
    (undo.current ?? row?.querySelector<HTMLElement>(`[data-tool=${last?.tool}]`))?.focus();
  }, [last]);

  /** `order` is the old place of each new row. */
  function arrange(order: number[]): void {
    onChange(
      order.map((at) => structuredClone(items[at] as Item)),
      (index) => order.indexOf(index),
    );
  }
  const places = [...items.keys()];

  function move(item: Item, from: number, to: number, tool: string): void {
    arrange(places.toSpliced(from, 1).toSpliced(to, 0, from));
    setLast({ said: `Moved ${nameOf(item, from)} to place ${to + 1} of ${items.length}.`, row: to, tool });
  }

  function putBack(item: Item, row: number): void {
    onChange(items.toSpliced(row, 0, item), (index) => (index < row ? index : index + 1));
    setLast({ said: "Put back.", row: Math.min(row, items.length), tool: "remove" });
  }

  const removed = last?.removed;
  return (
    <>
      <ol ref={list} className="grid grid-cols-1 gap-2 empty:hidden">
        {items.map((item, index) => {
          const name = nameOf(item, index);
          return (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: an item has no id, and its fields are controlled
              key={index}
              aria-label={name}
              className={clsx(
                "rounded-lg border",
                className,
                drag?.over === index && "outline-2 outline-accent",
              )}
              onDragOver={(event) => {
                if (!drag) return;
                event.preventDefault();
                if (drag.over !== index) setDrag({ ...drag, over: index });
              }}
              onDrop={() => drag && move(items[drag.from] as Item, drag.from, index, "up")}
            >
              <div className="flex items-center pr-1">
                <span
                  draggable
                  aria-hidden
                  className="grid h-10 w-7 flex-none cursor-grab place-items-center text-muted pointer-coarse:w-3 pointer-coarse:*:hidden"
                  onDragStart={({ dataTransfer, currentTarget }) => {
                    dataTransfer.setDragImage(currentTarget.parentElement ?? currentTarget, 14, 20);
                    setDrag({ from: index, over: index });
                  }}
                  onDragEnd={() => setDrag(undefined)}
                >
                  <GripVertical size={15} />
                </span>
                <div className="min-w-0 flex-1">{head(item, index)}</div>
                <Tool
                  name="up"
                  label={`Move up: ${name}`}
                  icon={ArrowUp}
                  off={index === 0}
                  onPress={() => move(item, index, index - 1, "up")}
                />
                <Tool
                  name="down"
                  label={`Move down: ${name}`}
                  icon={ArrowDown}
                  off={index === items.length - 1}
                  onPress={() => move(item, index, index + 1, "down")}
                />
                <Tool
                  name="copy"
                  label={`Copy: ${name}`}
                  icon={Copy}
                  off={!hasRoom}
                  onPress={() => {
                    arrange(places.toSpliced(index, 0, index));
                    setLast({ said: `Copied ${name}.`, row: index + 1, tool: "copy" });
                  }}
                />
                <Tool
                  name="remove"
                  label={`Remove: ${name}`}
                  icon={Trash2}
                  onPress={() => {
                    arrange(places.toSpliced(index, 1));
                    setLast({ said: `Removed ${name}.`, row: index, tool: "remove", removed: { item } });
                  }}
                />
              </div>
              {body(item, index)}
            </li>
          );
        })}
      </ol>
      <div className={removed && hasRoom ? "flex items-center gap-2 text-sm text-muted" : "sr-only"}>
        <p role="status" className="min-w-0 truncate">
          {last?.said}
        </p>
        {removed && hasRoom && (
          <Button ref={undo} variant="quiet" small onClick={() => putBack(removed.item, last.row)}>
            Put it back
          </Button>
        )}
      </div>
    </>
  );
}
