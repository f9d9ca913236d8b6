import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type BlockInput, type BlockType, blockTypes } from "#contracts/blocks.ts";
import { limits } from "#contracts/limits.ts";
import { Fields } from "#web/features/site/fields/fields.tsx";
import { OrderedList } from "#web/features/site/fields/ordered-list.tsx";
import type { Values } from "#web/features/site/fields/spec.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { blockKinds, placementFields } from "./block-kinds.ts";

function KindsDialog({
  onChoose,
  onClose,
}: {
  onChoose: (type: BlockType) => void;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Add a block" onClose={onClose} className="max-h-[90dvh] max-w-3xl">
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {blockTypes.map((type) => {
          const { label, purpose, icon: Icon } = blockKinds[type];
          return (
            <li key={type}>
              <button
                type="button"
                className="flex w-full items-center gap-3 rounded-xl border p-2.5 text-left text-sm hover:border-accent/50 hover:bg-tint"
                onClick={() => {
                  onClose();
                  onChoose(type);
                }}
              >
                <span className="icon-tile">
                  <Icon size={20} />
                </span>
                <span className="grid">
                  <span className="font-medium">{label} </span>
                  <span className="text-muted">{purpose}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** Cards that are out of sight must not stop a save for want of a title. */
function changed(block: BlockInput, changes: Values): BlockInput {
  const next = { ...block, ...changes } as BlockInput;
  return next.type === "cards" && changes.show
    ? { ...next, items: next.items?.filter(({ title }) => title?.trim()) }
    : next;
}

interface Props {
  blocks: BlockInput[];
  onChange: (blocks: BlockInput[]) => void;
  errorAt: (path: string) => string | undefined;
  /** The block whose fields are shown, or -1. */
  open: number;
  onOpen: (index: number) => void;
  /** Why the preview leaves a block out, or why it was refused. */
  noteOn: (index: number) => { text: string; refused?: boolean } | undefined;
}

export function BlockList({ blocks, onChange, errorAt, open, onOpen, noteOn }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState(0);
  useEffect(() => {
    if (added === 0) return;
    // After the dialog has given the focus back to its button.
    const timer = setTimeout(
      () => frame.current?.querySelector<HTMLElement>("[data-block][aria-expanded=true]")?.focus(),
      20,
    );
    return () => clearTimeout(timer);
  }, [added]);

  function add(type: BlockType): void {
    onChange([...blocks, { type, ...structuredClone(blockKinds[type].start) } as BlockInput]);
    onOpen(blocks.length);
    setAdded(added + 1);
  }

  return (
    <div ref={frame} className="grid grid-cols-1 gap-2">
      <OrderedList
        items={blocks}
        onChange={(next, follow) => {
          onChange(next);
          onOpen(open < 0 ? open : follow(open));
        }}
        nameOf={({ type }, index) => `block ${index + 1}, ${blockKinds[type].label}`}
        hasRoom={blocks.length < limits.blocks}
        className="bg-card"
        head={({ type, title, eyebrow }, index) => {
          const note = noteOn(index);
          return (
            <button
              type="button"
              data-block
              aria-expanded={open === index}
              className="group flex min-h-13 w-full items-center gap-1.5 text-left text-sm"
              onClick={() => onOpen(open === index ? -1 : index)}
            >
              <ChevronRight
                size={15}
                className="text-muted transition-transform group-aria-expanded:rotate-90"
              />
              <span className="grid min-w-0">
                <span className="truncate font-medium">{blockKinds[type].label} </span>
                <span
                  className={`truncate text-xs ${note ? (note.refused ? "text-danger" : "text-warning") : "text-muted"}`}
                >
                  {note?.text ?? title ?? eyebrow}
                </span>
              </span>
            </button>
          );
        }}
        body={(block, index) =>
          open === index && (
            <Fields
              specs={[...blockKinds[block.type].fields, ...placementFields]}
              values={block}
              onChange={(changes) => onChange(blocks.with(index, changed(block, changes)))}
              errorAt={(path) => errorAt(`${index}.${path}`)}
              className="border-t p-3"
            />
          )
        }
      />
      {blocks.length < limits.blocks ? (
        <DialogButton
          variant="secondary"
          className="border-dashed"
          dialog={(close) => <KindsDialog onChoose={add} onClose={close} />}
        >
          <Plus size={17} /> Add a block
        </DialogButton>
      ) : (
        <p className="text-sm text-muted">A page can have {limits.blocks} blocks.</p>
      )}
    </div>
  );
}
