import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { adminPaths } from "#contracts/admin-paths.ts";
import { calendarDay } from "#contracts/fields.ts";
import { limits } from "#contracts/limits.ts";
import type { Template } from "#contracts/proposals.ts";
import { line } from "#contracts/site-fields.ts";
import { dealApi } from "#web/features/deals/deal.tsx";
import { read } from "#web/lib/api.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { proposalApi } from "./proposal.tsx";
import { asTyped, inMinorUnits, WordingFields, wordingFormFields } from "./wording-form.tsx";

const schema = z.pipe(
  z.object({ ...wordingFormFields, title: line("Title", limits.title), validUntil: calendarDay }),
  z.transform(inMinorUnits),
);

interface Props {
  dealId: string;
  /** None until it is first saved. */
  id?: string;
  start: Omit<Template, "validDays"> & { title: string; validUntil: string; version: number };
  keepAs: string;
}

export function ProposalEditor({ dealId, id, start, keepAs }: Props): ReactNode {
  const [navigate, client] = [useNavigate(), useQueryClient()];
  const editor = useSaveForm({
    schema,
    stored: { ...asTyped(start), title: start.title, validUntil: start.validUntil, version: start.version },
    keepAs,
    amends: true,
    failure: "The proposal was not saved",
    async save(json, { headers, savedId }) {
      const known = id ?? savedId;
      const saved = await (known
        ? read(proposalApi.$put({ param: { id: known }, json }, { headers }))
        : read(dealApi.proposals.$post({ param: { id: dealId }, json }, { headers })));
      // Or the preview would show the text from before, for a moment.
      client.removeQueries({ queryKey: ["proposal", saved.id], type: "inactive" });
      await client.invalidateQueries({ queryKey: ["proposal", saved.id] });
      void navigate(adminPaths.proposal(dealId, saved.id), { replace: true });
      return undefined;
    },
  });
  const { formProps, field, sending } = editor;
  return (
    <Screen
      under={["The deal", adminPaths.deals(dealId)]}
      title={id ? "Edit the draft" : "New proposal"}
      description="Nothing is sent until you have read it as the client will."
    >
      <form {...formProps} className="grid max-w-4xl grid-cols-1 gap-6">
        <WordingFields editor={editor}>
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-[1fr_12rem]">
            <TextField label="Title" {...field("title")} />
            <TextField label="Last valid day" type="date" {...field("validUntil")} />
          </div>
        </WordingFields>
        <EditNotice of={editor} noun="proposal" />
        <SubmitButton sending={sending} busyLabel="Saving..." className="justify-self-start">
          Save and preview
        </SubmitButton>
      </form>
    </Screen>
  );
}
