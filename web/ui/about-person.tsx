import type { ReactNode } from "react";
import type { Byline } from "#contracts/proof.ts";
import { Badge } from "./badge.tsx";
import { Portrait } from "./portrait.tsx";

export function AboutPerson({ label, person }: { label: string; person: Byline }): ReactNode {
  const { name, role, bio, url, photo, certifications } = person;
  return (
    <section aria-label={label} className="card grid max-w-2xl grid-cols-1 gap-4 p-6">
      <div className="flex items-center gap-4">
        <Portrait name={name} photo={photo} />
        <p className="grid min-w-0">
          {url ? (
            <a href={url} rel="noopener" className="link w-fit font-semibold">
              {name}
            </a>
          ) : (
            <span className="font-semibold">{name}</span>
          )}
          <span className="text-sm text-muted">{role}</span>
        </p>
      </div>
      {bio && <p className="text-small whitespace-pre-line text-muted">{bio}</p>}
      <p className="flex flex-wrap gap-1.5 empty:hidden">
        {[...new Set(certifications)].map((name) => (
          <Badge key={name}>{name}</Badge>
        ))}
      </p>
    </section>
  );
}
