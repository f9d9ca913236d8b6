import { useQuery } from "@tanstack/react-query";
import { api, read } from "#web/lib/api.ts";
export const segmentsApi = api.admin.segments;

export const useSegments = () =>
  useQuery({ queryKey: ["segments"], queryFn: () => read(segmentsApi.$get()) });

/** Each one's name, by id. */
export const useSegmentNames = (): Record<string, string> =>
  Object.fromEntries(useSegments().data?.items.map(({ id, name }) => [id, name]) ?? []);

export const useSegmentChoices = () =>
  useQuery({ queryKey: ["segment choices"], queryFn: () => read(segmentsApi.choices.$get()) }).data ?? {
    tags: [],
    papers: [],
    webinars: [],
  };
