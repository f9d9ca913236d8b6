import type { ReactNode } from "react";
import { tokenMeanings } from "#contracts/page-tokens.ts";
import { type Bound, Fields } from "#web/features/site/fields/fields.tsx";
import { field, optional, type Values } from "#web/features/site/fields/spec.ts";
import { useSite } from "#web/lib/site.ts";
import { Checkbox } from "#web/ui/fields.tsx";
import { newService, type StoredPage } from "./page.ts";

export function Fold({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="card rounded-xl">
      <summary className="px-4 py-3 text-sm font-medium">{title}</summary>
      <div className="grid grid-cols-1 gap-4 border-t p-4">{children}</div>
    </details>
  );
}

export function MainSettings({ bound, page }: { bound: Bound; page: StoredPage | undefined }): ReactNode {
  const isService = Boolean(bound.values.service);
  const specs = [
    field.text("title", isService ? "Name of the service" : "Title"),
    field.text("slug", "Address", {
      ...optional,
      hint:
        page && page.state !== "draft"
          ? "If you change it, the old address redirects."
          : "Such as careers. Left empty, it is made from the title.",
      when: () => !page?.permanent,
    }),
    field.long("description", isService ? "Summary" : "Description", {
      ...optional,
      hint: `For ${isService ? "its cards, " : ""}search engines and link previews. Left empty, it is the opening words.`,
    }),
  ];
  return <Fields {...bound} specs={specs} className="card rounded-xl p-4" />;
}

export function ServiceSettings({
  bound: { values, onChange, errorAt },
  open,
}: {
  bound: Bound;
  open: boolean;
}): ReactNode {
  const groups = [...new Set(useSite().services.flatMap(({ group }) => group ?? []))];
  const service = values.service as Values | null;
  const specs = [
    field.text("tagline", "Line in the menu", optional),
    field.icon("icon", "Icon"),
    field.text("group", "Group", {
      ...optional,
      suggestions: groups,
      hint: "Groups show once there are many services.",
    }),
    field.number("order", "Position", { hint: "Lower numbers come first." }),
    field.flag(
      "onHome",
      "Show it on the home page and in the footer. With four services or fewer, all are shown",
    ),
    field.flag("featured", "Feature it above the other services"),
  ];
  return (
    <Fold title="As a service" open={open}>
      <Checkbox
        checked={Boolean(service)}
        onChange={({ target }) => onChange({ service: target.checked ? newService : null })}
      >
        This page is a service, so menus, forms and the assistant offer it
      </Checkbox>
      {service && (
        <Fields
          specs={specs}
          values={service}
          onChange={(changes) => onChange({ service: { ...service, ...changes } })}
          errorAt={(path) => errorAt(`service.${path}`)}
        />
      )}
    </Fold>
  );
}

export const sharingFields = [
  field.image("shareImage", "Share image", {
    hint: "For link previews, best at 1200 by 630. Without one, we draw one from the heading.",
  }),
  field.flag("unlisted", "Keep it out of search engines, site search and the sitemap"),
];

export function Tokens(): ReactNode {
  return (
    <Fold title="Facts that fill themselves in">
      <p className="text-sm text-muted">Type one of these in any text, and it follows the firm's record.</p>
      <dl className="grid grid-cols-1 gap-2 text-sm">
        {Object.entries(tokenMeanings).map(([name, meaning]) => (
          <div key={name} className="flex flex-wrap justify-between gap-x-3">
            <dt className="font-mono text-xs leading-5 select-all">{`{{${name}}}`}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
