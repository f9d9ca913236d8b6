import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { Button } from "#web/ui/button.tsx";
import { ListSearch } from "#web/ui/list-search.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { type Candidate, CandidateSummary } from "./merge/candidate.tsx";

interface Props {
  q: string;
  onSearch: (q: string) => void;
  noMatch: string;
  canBeChosen: (person: Candidate) => boolean;
  onChoose: (id: string) => void;
}

export function PersonSearch({ q, onSearch, noMatch, canBeChosen, onChoose }: Props): ReactNode {
  const query = useQuery({
    queryKey: ["merge candidates", q],
    queryFn: () => read(api.admin["merge-candidates"].$get({ query: { q } })),
    select: ({ items }) => items.filter(canBeChosen),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="grid min-h-48 grid-cols-1 content-start gap-4 sm:*:max-w-none">
      <ListSearch label="Search by name, address or company" value={q} onChange={onSearch} />
      <Loaded query={query}>
        {(people) =>
          people.length === 0 ? (
            <p className="text-sm text-muted">{q ? noMatch : "Type a name, an address or a company."}</p>
          ) : (
            <ul className="divide-y">
              {people.map((person) => (
                <li key={person.id} className="flex items-center justify-between gap-3 py-3">
                  <CandidateSummary person={person} />
                  <Button
                    variant="secondary"
                    small
                    aria-label={`Choose ${person.email}`}
                    onClick={() => onChoose(person.id)}
                  >
                    Choose
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
