// The fields whose choices come from the rest of the site.
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { offeredIcons } from "#content/icons.ts";
import { isProductAddress } from "#contracts/addresses.ts";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { ProofKind } from "#contracts/proof.ts";
import { api, read } from "#web/lib/api.ts";
import { useSite } from "#web/lib/site.ts";
import { useChoices } from "#web/lib/site-choices.ts";
import { defaultMenus } from "#web/manifests/menus.ts";
import { Checkbox, Field, Options, SelectField, TextField } from "#web/ui/fields.tsx";

export const useProof = () =>
  useQuery({ queryKey: ["proof"], queryFn: () => read(api.admin.site.proof.$get()) });

export interface Control<Value> {
  label: string;
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  error?: string | undefined;
  hint?: ReactNode;
  optional?: boolean | undefined;
}

const inWords = (name: string): string => {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
};

/** What is stored stays on offer, even if it is no longer one of the choices. */
function Pick({
  options,
  value,
  onChange,
  none,
  ...field
}: Control<string> & { options: [string, string][]; none: string }): ReactNode {
  const own = value && !options.some(([name]) => name === value) ? { [value]: inWords(value) } : {};
  return (
    <SelectField {...field} value={value} onChange={({ target }) => onChange(target.value)}>
      <Options options={{ "": none, ...own, ...Object.fromEntries(options) }} />
    </SelectField>
  );
}

export function IconPick({ value, onChange, name, ...field }: Control<string>): ReactNode {
  const names = [...new Set([value, ...offeredIcons.map((icon) => icon.displayName ?? "")])]
    .filter(Boolean)
    .sort();
  const Icon = offeredIcons.find((icon) => icon.displayName === value);
  return (
    <Field {...field}>
      {(control) => (
        <div className="flex gap-2">
          <select
            {...control}
            name={name}
            className="control"
            value={value}
            onChange={({ target }) => onChange(target.value)}
          >
            <Options
              options={{ "": "None", ...Object.fromEntries(names.map((name) => [name, inWords(name)])) }}
            />
          </select>
          {Icon && (
            <span className="icon-tile">
              <Icon size={22} />
            </span>
          )}
        </div>
      )}
    </Field>
  );
}

export function ArtworkPick(control: Control<string>): ReactNode {
  return (
    <Pick {...control} none="None" options={useChoices().artworks.map((name) => [name, inWords(name)])} />
  );
}

export function PersonPick(control: Control<string>): ReactNode {
  const people = useProof().data?.items.filter(({ kind }) => kind === "profile") ?? [];
  return <Pick {...control} none="Nobody" options={people.map(({ id, name }) => [id, name])} />;
}

const { main, resources, urgent } = defaultMenus;
const ownPages = [...main, ...resources, ...urgent].filter(
  ({ href }) => href.includes("#") || isProductAddress(href),
);

export function LinkField({ value, onChange, hint, ...field }: Control<string>): ReactNode {
  const id = useId();
  const { pages } = useChoices();
  const page = /^\/[^/?#.]+/.exec(value)?.[0].toLowerCase();
  const missing =
    page &&
    pages.length > 0 &&
    !isProductAddress(page) &&
    !pages.some(({ path }) => [path, decodeURI(path)].includes(page));
  const known = [...pages, ...ownPages.map(({ href, title }) => ({ path: href, title }))];
  return (
    <div>
      <TextField
        {...field}
        list={id}
        autoComplete="off"
        placeholder="/services, or https://"
        hint={
          missing ? "The link is hidden for as long as no public page has, or has had, this address." : hint
        }
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={id}>
        {known.map(({ path, title }) => (
          <option key={path} value={path}>
            {title}
          </option>
        ))}
      </datalist>
    </div>
  );
}

export function ChosenField({
  label,
  value,
  onChange,
  from,
}: Control<string[]> & { from: ProofKind | "service" }): ReactNode {
  const { services } = useSite();
  const proof = useProof().data?.items ?? [];
  const all =
    from === "service"
      ? services.map(({ slug, title }) => ({ id: slug, name: title }))
      : proof.filter(({ kind }) => kind === from);
  const chosen = value.filter((id) => all.some((record) => record.id === id));
  return (
    <fieldset className="grid min-w-0 gap-2 text-sm">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="-m-1 grid max-h-56 gap-2 overflow-y-auto p-1 empty:hidden">
        {all.map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          >
            {name}
          </Checkbox>
        ))}
      </div>
      <p className="text-muted">
        They are shown in the order that you tick them.{" "}
        {from !== "service" && (
          <>
            With none ticked, all are.{" "}
            <a href={adminPaths.proof()} target="_blank" rel="noreferrer" className="link">
              Add or change them in a new tab
            </a>
          </>
        )}
      </p>
    </fieldset>
  );
}
