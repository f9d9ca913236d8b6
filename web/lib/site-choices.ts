import { useQuery } from "@tanstack/react-query";
import { api, read } from "./api.ts";

const load = () => read(api.admin.site.choices.$get());

/** What an admin form can offer of the site: its public pages, its people and its drawings. Empty until they load. */
export function useChoices(): Awaited<ReturnType<typeof load>> {
  return (
    useQuery({ queryKey: ["site choices"], queryFn: load }).data ?? { pages: [], people: [], artworks: [] }
  );
}
