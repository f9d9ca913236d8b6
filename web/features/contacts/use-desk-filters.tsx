import { stageNames } from "#contracts/desk.ts";
import { serviceTitleIn } from "#contracts/site.ts";
import { site } from "#web/lib/site.ts";
import { useListFilters } from "#web/ui/list-address.tsx";
import { serviceNames, useAssignees } from "./contact.tsx";

type Choices = Record<string, Record<string, string>>;

/** `own` are the filters that only this list has. They come first. */
export function useDeskFilters(own: Choices = {}): ReturnType<typeof useListFilters<string>> {
  const former = Object.keys(site().formerServices).map((slug) => [slug, serviceTitleIn(site(), slug)]);
  return useListFilters({
    ...own,
    stage: { "": "Any stage", ...stageNames },
    assignee: { "": "Any assignee", none: "Unassigned", ...useAssignees() },
    service: { "": "Any service", ...serviceNames(), ...Object.fromEntries(former) },
  });
}
