import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { longestLink, type MenuName, mostLinks, revisedMenusSchema } from "#contracts/menus.ts";
import { Fields } from "#web/features/site/fields/fields.tsx";
import { type FieldSpec, field, optional } from "#web/features/site/fields/spec.ts";
import { useBound } from "#web/features/site/fields/use-bound.ts";
import { RecordFooter } from "#web/features/site/record-footer.tsx";
import { api, read } from "#web/lib/api.ts";
import { refreshSite, useSite } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { defaultMenus } from "#web/manifests/menus.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin.site.menus;
type Stored = InferResponseType<typeof route.$get>;

const links = (name: MenuName, label: string, noun: string, more: FieldSpec[] = []): FieldSpec =>
  field.list(name, label, {
    noun,
    most: mostLinks[name],
    fields: [
      field.text("title", "Link text", { hint: `Up to ${longestLink[name]} characters.` }),
      field.link("href", "Leads to"),
      ...more,
    ],
  });

const panels: Record<string, { description: string; specs: FieldSpec[] }> = {
  Header: {
    description: "The menu of services follows your service pages.",
    specs: [
      field.text("servicesLabel", "Name of the services menu", { hint: "Up to 16 characters." }),
      links("main", `Links, ${mostLinks.main} at most`, "header link"),
      links("offer", "Main button", "main button"),
      links("urgent", "Urgent button", "urgent button"),
    ],
  },
  Resources: {
    description: "A menu in the header, and a column in the footer. With no links, both go.",
    specs: [
      field.text("resourcesLabel", "Name of the resources menu", { hint: "Up to 16 characters." }),
      links("resources", "Links", "resource link", [
        field.text("description", "Line under it", { ...optional, wide: true }),
      ]),
    ],
  },
  Footer: {
    description: "The phone, email and social links there are the firm's.",
    specs: [
      field.text("companyLabel", "Name of the last column"),
      field.text("footerNote", "Note after the copyright", optional),
      links("company", "Links", "footer link"),
    ],
  },
};

const formValues = ({ menus, version }: Stored) => ({ ...(menus ?? defaultMenus), version });

function MenusForm({ stored }: { stored: Stored }): ReactNode {
  const client = useQueryClient();
  async function adopt(saved: Stored) {
    client.setQueryData(["menus"], saved);
    await refreshSite();
    return formValues(saved);
  }
  const editor = useSaveForm({
    schema: revisedMenusSchema,
    stored: formValues(stored),
    keepAs: "menus",
    amends: true,
    failure: "The menus were not saved",
    async save(json, { headers }) {
      const saved = await adopt(await read(route.$put({ json }, { headers })));
      toast({ title: "Menus saved" });
      return saved;
    },
  });
  const reset = useAction({
    async run(_: undefined, attempt) {
      const saved = await adopt(await read(route.$delete({ json: { version: stored.version } }, attempt)));
      editor.edits.settle(editor.form.getValues(), saved);
    },
    success: { title: "Back to the defaults" },
    failure: "The menus were not reset",
  });
  const bound = useBound(editor);
  const { headerFrom } = useSite();
  return (
    <form {...editor.formProps} aria-label="Menus" className="grid max-w-4xl grid-cols-1 gap-6">
      {Object.entries(panels).map(([title, { description, specs }]) => (
        <Panel key={title} title={title} description={description}>
          <Fields {...bound} specs={specs} />
        </Panel>
      ))}
      <Notice tone="warning">
        {headerFrom !== "lg" &&
          `The saved header is too long for one row ${headerFrom ? "on a small laptop" : "on any screen"}, so its links are behind the menu button there. Shorter or fewer labels bring them back.`}
      </Notice>
      <RecordFooter
        editor={editor}
        noun="the menus"
        onReset={stored.menus ? () => reset.mutate(undefined) : undefined}
      />
    </form>
  );
}

export function Component(): ReactNode {
  const query = useQuery({ queryKey: ["menus"], queryFn: () => read(route.$get()) });
  return (
    <Screen
      title="Header and footer"
      description="A link to a page that is not public is left out until it is."
    >
      <Loaded query={query}>{(stored) => <MenusForm stored={stored} />}</Loaded>
    </Screen>
  );
}
