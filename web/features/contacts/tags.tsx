import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import * as z from "zod/mini";
import { tagSchema } from "#contracts/segments.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { Badge } from "#web/ui/badge.tsx";
import { SubmitButton } from "#web/ui/button.tsx";
import { Checkbox, type TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { SuggestingField } from "#web/ui/suggesting-field.tsx";
import { type Contact, contactApi } from "./contact.tsx";
import { useSegmentChoices } from "./segments.ts";

export const TagField = (props: ComponentProps<typeof TextField>): ReactNode => (
  <SuggestingField suggestions={useSegmentChoices().tags} {...props} />
);

export function TagsPanel({ contact: { id } }: { contact: Contact }): ReactNode {
  const param = { id };
  const query = useQuery({ queryKey: ["tags", id], queryFn: () => read(contactApi.tags.$get({ param })) });
  const remove = useAction({
    run: (tag: string) => read(contactApi.tags.$delete({ param, json: { tag } })),
    failure: "The tag was not removed",
  });
  const { formProps, field, sending } = useSaveForm({
    schema: tagSchema,
    stored: { tag: "" },
    failure: "The tag was not added",
    save: async (json) => void (await read(contactApi.tags.$post({ param, json }))),
  });
  return (
    <Panel title="Tags">
      <Loaded query={query}>
        {({ tags }) => (
          <ul className="flex flex-wrap gap-2 empty:hidden">
            {tags.map((tag) => (
              <li key={tag} className="wrap-anywhere">
                <Badge tone="accent">
                  {tag}
                  <button
                    type="button"
                    aria-label={`Remove the tag ${tag}`}
                    className="-mr-2 grid size-6 flex-none place-items-center"
                    onClick={() => remove.mutate(tag)}
                  >
                    <X size={13} />
                  </button>
                </Badge>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <form {...formProps} className="flex items-start gap-2">
        <TagField label="New tag" {...field("tag")} />
        <SubmitButton sending={sending} busyLabel="Adding..." variant="secondary" className="mt-6.5">
          Add tag
        </SubmitButton>
      </form>
    </Panel>
  );
}

const bulkSchema = z.extend(tagSchema, { remove: z.boolean() });

export function TagAllDialog({
  filters,
  onClose,
}: {
  filters: Record<string, string | undefined>;
  onClose: () => void;
}): ReactNode {
  const { data } = useQuery({
    queryKey: ["contacts", JSON.stringify(filters)],
    queryFn: () => read(api.admin.contacts.$get({ query: filters })),
  });
  return (
    <FormDialog
      title="Tag these contacts"
      description={`It goes on all that the search and the filters leave, on every page: ${data?.total.toLocaleString("en") ?? "counting"}.`}
      schema={bulkSchema}
      defaults={{ tag: "", remove: false }}
      submitLabel="Apply to all of them"
      failure="No tag was changed"
      onClose={onClose}
      send={async (json) => {
        const { changed } = await read(api.admin.contacts.tags.$post({ json: { ...json, filters } }));
        return { title: `Contacts ${json.remove ? "untagged" : "tagged"}: ${changed.toLocaleString("en")}` };
      }}
    >
      {({ field }) => (
        <>
          <TagField label="Tag" {...field("tag")} />
          <Checkbox {...field("remove")}>Take it off them instead</Checkbox>
        </>
      )}
    </FormDialog>
  );
}
