import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import { adminPaths } from "#contracts/admin-paths.ts";
import { templateBlanks, validDays } from "#contracts/proposals.ts";
import { serviceNames } from "#web/features/contacts/contact.tsx";
import {
  asTyped,
  inMinorUnits,
  WordingFields,
  wordingFormFields,
} from "#web/features/proposals/wording-form.tsx";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { useListAddress } from "#web/ui/list-address.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin["proposal-template"];
const schema = z.pipe(z.object({ ...wordingFormFields, validDays }), z.transform(inMinorUnits));
const blanks = Object.entries(templateBlanks)
  .map(([name, meaning]) => `{{${name}}} becomes ${meaning}`)
  .join(", ");

type Saved = InferResponseType<typeof route.$get>;
const valuesOf = (template: Saved) => ({
  ...asTyped(template),
  validDays: template.validDays,
  version: template.version,
});

function TemplateForm({ service, template }: { service: string; template: Saved }): ReactNode {
  const editor = useSaveForm({
    schema,
    stored: valuesOf(template),
    keepAs: `proposal-template:${service}`,
    amends: true,
    failure: "The template was not saved",
    async save(json, { headers }) {
      const saved = await read(route.$put({ json: { ...json, service } }, { headers }));
      toast({ title: "Template saved" });
      return valuesOf(saved);
    },
  });
  const reset = useAction({
    run: () => read(route.$delete({ query: { service } })).then(editor.edits.discard),
    success: { title: "Template reset" },
    failure: "The template was not reset",
  });
  const fallback = service ? "the general template" : "the built-in text";
  return (
    <form {...editor.formProps} className="grid max-w-4xl grid-cols-1 gap-6">
      <Notice>
        {template.version === 0 &&
          `This is ${fallback}. Change it and save, to make it ${service ? "this service's" : "your"} own.`}
      </Notice>
      <WordingFields editor={editor} hint={`In the text, the lines and the terms, ${blanks}.`}>
        <TextField
          label="Days for which it is valid"
          type="number"
          className="max-w-56"
          {...editor.field("validDays", { valueAsNumber: true })}
        />
      </WordingFields>
      <EditNotice of={editor} noun="template" />
      <div className="flex flex-row-reverse flex-wrap justify-end gap-2">
        {template.version > 0 && (
          <ConfirmButton
            variant="quiet"
            question="Reset this template?"
            consequence={`It goes back to ${fallback}. Proposals that have been written stay as they are.`}
            confirmLabel="Reset"
            onConfirm={() => reset.mutate()}
          >
            Reset
          </ConfirmButton>
        )}
        <SubmitButton sending={editor.sending} busyLabel="Saving...">
          Save template
        </SubmitButton>
      </div>
    </form>
  );
}

export function Component(): ReactNode {
  const [place, change] = useListAddress();
  const service = place.get("service") ?? "";
  const query = useQuery({
    queryKey: ["proposal template", service],
    queryFn: () => read(route.$get({ query: { service } })),
  });
  return (
    <Screen
      under={["Deals", adminPaths.deals()]}
      title="Proposal templates"
      description="A new proposal starts from the template for its deal's service."
    >
      <SelectField
        label="Template for"
        className="max-w-sm"
        value={service}
        onChange={({ target }) => change({ service: target.value })}
      >
        <Options options={{ "": "Any service that has none of its own", ...serviceNames() }} />
      </SelectField>
      <Loaded query={query}>
        {(template) => <TemplateForm key={service} service={service} template={template} />}
      </Loaded>
    </Screen>
  );
}
