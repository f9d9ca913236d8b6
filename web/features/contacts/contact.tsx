import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type Stage, stageNames } from "#contracts/desk.ts";
import { api, read } from "#web/lib/api.ts";
import { site } from "#web/lib/site.ts";
import { Badge, type Tone } from "#web/ui/badge.tsx";
import { Options, SelectField } from "#web/ui/fields.tsx";
import type { Findable } from "#web/ui/record-field.tsx";

export const contactApi = api.admin.contacts[":id"];
export type Contact = InferResponseType<typeof contactApi.$get>;

export const serviceNames = (): Record<string, string> =>
  Object.fromEntries(site().services.map(({ slug, title }) => [slug, title]));

/** Each member of staff's name, by id. */
export function useAssignees(): Record<string, string> {
  const { data } = useQuery({ queryKey: ["assignees"], queryFn: () => read(api.admin.assignees.$get()) });
  return Object.fromEntries(data?.items.map(({ id, fullName }) => [id, fullName]) ?? []);
}

const tones: Partial<Record<Stage, Tone>> = { new: "warning", won: "accent" };

export function StageBadge({ stage }: { stage: Stage | null }): ReactNode {
  return stage && <Badge tone={tones[stage]}>{stageNames[stage]}</Badge>;
}

/** A held lead has no contact yet, so its name is plain text. */
export function ContactLink({ id, children }: { id: string | null; children: ReactNode }): ReactNode {
  if (!id) return children;
  return (
    <Link
      to={adminPaths.contact(id)}
      className="block truncate -outline-offset-2 hover:text-accent hover:underline"
    >
      {children}
    </Link>
  );
}

export const amongContacts: Findable = {
  noun: "person",
  async search(q) {
    const { items } = await read(api.admin.contacts.$get({ query: { q } }));
    return items.map(({ id, name, email }) => ({ id, name: name ?? email, detail: name && email }));
  },
  async nameOf(id) {
    const { name, email } = await read(contactApi.$get({ param: { id } }));
    return name ? `${name} (${email})` : email;
  },
};

/** A select of the staff. Its `value` is given, since its choices come later than the form. */
export function ColleagueField(props: ComponentProps<typeof SelectField>): ReactNode {
  return (
    <SelectField {...props}>
      <Options options={{ "": "No one", ...useAssignees() }} />
    </SelectField>
  );
}
