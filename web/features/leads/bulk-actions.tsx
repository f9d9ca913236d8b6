import type { ReactNode } from "react";
import type { BulkLeads } from "#contracts/bulk-leads.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import type { Bulk, Selection } from "#web/ui/list-selection.tsx";
import type { Lead } from "./lead.ts";

type Target = Pick<BulkLeads, "list" | "action">;

const leadsInWords = (total: number): string =>
  `${total.toLocaleString("en")} ${total === 1 ? "lead" : "leads"}`;

const wording = {
  close: {
    label: "Close",
    confirmLabel: "Close without a reply",
    question: (leads: string) => `Close ${leads} without a reply?`,
    consequence:
      "They stop waiting for a reply, and their unsent mail is withdrawn. A consultation request is cancelled, and a new contact becomes Lost. Nobody is told. Any that is answered or booked is left as it is.",
    done: "closed",
    passedOver: "answered, closed or booked already",
  },
  spam: {
    label: "Mark as spam",
    confirmLabel: "Mark as spam",
    question: (leads: string) => `Mark ${leads} as spam?`,
    consequence: `They move to Held as spam, where you can release them until they are deleted. Their unsent mail is withdrawn, and contacts that they alone made are deleted. Any with a booked time is left, and so is any that you have answered, unless it is the only one selected.`,
    done: "marked as spam",
    passedOver: "booked, answered or further along your pipeline",
  },
  delete: {
    label: "Delete",
    confirmLabel: "Delete",
    question: (leads: string) => `Delete ${leads} as spam?`,
    consequence: "What they sent will be gone for good.",
    done: "deleted",
    passedOver: "released or deleted already",
  },
};

/** The server takes so many at a time, and says where to carry on. */
async function changeAll(target: Target, selection: Selection, filters: object): Promise<number> {
  const send = (which: Partial<BulkLeads>) =>
    read(api.admin.leads.bulk.$post({ json: { ...target, ...which } }));
  if ("ids" in selection) return (await send({ ids: selection.ids })).changed;
  let changed = 0;
  for (let upTo: string | null = selection.upTo; upTo; ) {
    const answer: Awaited<ReturnType<typeof send>> = await send({
      matching: { ...filters, q: selection.q },
      upTo,
      except: selection.except,
    });
    changed += answer.changed;
    upTo = answer.next;
  }
  return changed;
}

function BulkButton({
  selection,
  filters,
  ...target
}: Target & { selection: Selection; filters: object }): ReactNode {
  const { label, confirmLabel, question, consequence, done, passedOver } = wording[target.action];
  const change = useAction({
    async run() {
      const changed = await changeAll(target, selection, filters);
      selection.clear();
      return { changed, left: selection.size - changed };
    },
    success: ({ changed, left }) => ({
      title: `${leadsInWords(changed)} ${done}`,
      description: left > 0 ? `Left alone: ${leadsInWords(left)}, ${passedOver}.` : undefined,
    }),
    failure: `Not all were ${done}`,
  });
  return (
    <ConfirmButton
      variant="secondary"
      small
      disabled={change.isPending}
      question={question(leadsInWords(selection.size))}
      consequence={consequence}
      confirmLabel={confirmLabel}
      onConfirm={() => change.mutate()}
    >
      {change.isPending ? "Working..." : `${label}…`}
    </ConfirmButton>
  );
}

export function leadsInBulk(list: Target["list"], filters: object = {}): Bulk<Lead> {
  const actions: Target["action"][] = list === "held" ? ["delete"] : ["close", "spam"];
  return {
    nameOf: (lead) => lead.name,
    actions: (selection) =>
      actions.map((action) => <BulkButton key={action} {...{ list, action, selection, filters }} />),
  };
}
