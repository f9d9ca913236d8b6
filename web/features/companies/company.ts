import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { api, read } from "#web/lib/api.ts";
import type { Findable } from "#web/ui/record-field.tsx";
export const companyApi = api.admin.companies[":id"];
export type Company = InferResponseType<typeof companyApi.$get>;

/** The screens for files and findings serve both, each through its own routes. */
export type Side = "client" | "staff";
export const routesOf = (side: Side) => (side === "staff" ? api.admin : api.account);

export const amongCompanies: Findable = {
  noun: "company",
  search: async (q) =>
    (await read(api.admin.companies.$get({ query: { q } }))).items.map(({ id, name, domain }) => ({
      id,
      name,
      detail: domain,
    })),
  nameOf: async (id) => (await read(companyApi.$get({ param: { id } }))).name,
};

export const useCompaniesOf = (contactId: string) =>
  useQuery({
    queryKey: ["companies of", contactId],
    queryFn: () => read(api.admin.contacts[":id"].companies.$get({ param: { id: contactId } })),
    enabled: contactId !== "",
  });
