import { ArrowRightLeft } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import * as z from "zod/mini";
import { type Stage, stageNames, stages } from "#contracts/desk.ts";
import { requiredText } from "#contracts/fields.ts";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { type Deal, dealApi } from "./deal.tsx";

const lossSchema = z.object({
  lostReason: requiredText("Reason", { min: 1, max: 500, missing: "Say why it was lost" }),
});

const buttonId = (dealId: string): string => `move-${dealId}`;

export type MoveDeal = (deal: Deal, stage: Stage) => void;

/** `dialog` asks why, for a deal that is lost. */
export function useMoveDeal(): { move: MoveDeal; dialog: ReactNode } {
  const [losing, setLosing] = useState<Deal>();
  const moving = useAction({
    run: ({ id, stage }: { id: string; stage: Stage }) =>
      read(dealApi.$patch({ param: { id }, json: { stage } })).then(() => stage),
    success: (stage) => ({ title: `Moved to ${stageNames[stage]}` }),
    failure: "The deal was not moved",
  });
  const moved = moving.isSuccess ? moving.variables.id : undefined;
  // Its card is drawn afresh in another column, which would leave the keyboard nowhere.
  useEffect(() => {
    if (moved) requestAnimationFrame(() => document.getElementById(buttonId(moved))?.focus());
  }, [moved]);
  return {
    move(deal, stage) {
      if (stage === deal.stage) return;
      if (stage === "lost") setLosing(deal);
      else moving.mutate({ id: deal.id, stage });
    },
    dialog: losing && (
      <FormDialog
        title={`Mark ${losing.title} as lost`}
        description={
          losing.accepted
            ? "Its proposal has been accepted. Its value leaves the money won, but that record, its engagement and any invoice stay."
            : "A proposal that is waiting for an answer is withdrawn."
        }
        schema={lossSchema}
        defaults={{ lostReason: "" }}
        submitLabel="Mark as lost"
        failure="The deal was not moved"
        onClose={() => setLosing(undefined)}
        send={async (json) => {
          await read(dealApi.$patch({ param: { id: losing.id }, json: { ...json, stage: "lost" } }));
          return { title: "Moved to Lost" };
        }}
      >
        {({ field }) => <TextField label="Why it was lost" autoComplete="off" {...field("lostReason")} />}
      </FormDialog>
    ),
  };
}

export function MoveMenu({
  deal,
  move,
  compact,
}: {
  deal: Deal;
  move: MoveDeal;
  compact?: boolean;
}): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        id={buttonId(deal.id)}
        aria-label={`Move ${deal.title}`}
        className={
          compact
            ? "-m-1.5 grid size-9 flex-none place-items-center rounded-lg text-muted hover:bg-strong/6"
            : buttonClass({ variant: "secondary", small: true })
        }
      >
        <ArrowRightLeft size={15} /> {!compact && "Move"}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          aria-labelledby={buttonId(deal.id)}
          className="card z-40 min-w-40 rounded-xl p-1 text-sm shadow-float"
        >
          {stages
            .filter(
              (stage) => stage !== deal.stage && (!deal.accepted || stage === "won" || stage === "lost"),
            )
            .map((stage) => (
              <DropdownMenu.Item
                key={stage}
                className="cursor-pointer rounded-lg px-3 py-2 outline-none data-highlighted:bg-tint data-highlighted:text-accent"
                onSelect={() => move(deal, stage)}
              >
                {stageNames[stage]}
              </DropdownMenu.Item>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
