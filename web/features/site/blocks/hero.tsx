import { clsx } from "clsx";
import { BadgeCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { artworks } from "#content/drawings.ts";
import type { BlockOf } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import type { ProofOf } from "#contracts/proof.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { chosenProof, type Drawing, useDrawing } from "./drawing.ts";
import { Buttons, IconTile, isUpright } from "./parts.tsx";

type HeroBlock = BlockOf<"hero">;

export const personIn = (drawing: Drawing, { person }: HeroBlock): ProofOf<"profile"> | undefined =>
  person ? chosenProof(drawing, "profile", [person])[0] : undefined;

function eyebrowOf({ page }: Drawing, { eyebrow }: HeroBlock, person?: ProofOf<"profile">): ReactNode {
  if (eyebrow) return eyebrow;
  if (person)
    return (
      <span className="flex flex-wrap gap-2">
        {person.role && <Badge tone="accent">{person.role}</Badge>}
        {person.sample && <Badge>Sample profile</Badge>}
      </span>
    );
  return (
    page.service && (
      <span className="flex items-center gap-4">
        <IconTile name={page.service.icon} />
        <Link to={paths.services} className="py-2 hover:underline">
          Services
        </Link>
      </span>
    )
  );
}

function Facts({ facts, large }: HeroBlock): ReactNode {
  if (facts.length === 0) return null;
  const fourAcross = facts.length % 4 === 0 || facts.length === 7;
  return large ? (
    <dl
      className={clsx(
        "grid grid-cols-2 gap-x-6 gap-y-7 border-t py-9",
        fourAcross ? "md:grid-cols-4" : "md:grid-cols-3",
      )}
    >
      {facts.map(({ value, label }, index) => (
        <div key={index} className="flex flex-col-reverse justify-end gap-1">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-heading">{value}</dd>
        </div>
      ))}
    </dl>
  ) : (
    <dl
      className={clsx("grid gap-x-8 gap-y-5 border-t py-7", fourAcross ? "sm:grid-cols-4" : "sm:grid-cols-3")}
    >
      {facts.map(({ value, label }, index) => (
        <div key={index}>
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="mt-1 text-subheading">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Accreditations(): ReactNode {
  const all = chosenProof(useDrawing(), "accreditation", []);
  if (all.length === 0) return null;
  return (
    <ul
      aria-label="Certifications"
      className="flex flex-wrap gap-x-10 gap-y-3 border-t py-6 text-sm text-muted"
    >
      {all.map(({ id, name, url }) => (
        <li key={id} className="flex items-center gap-2">
          <BadgeCheck size={18} className="text-accent" />
          {url ? (
            <a
              href={url}
              rel="noopener"
              className="py-0.5 underline decoration-line underline-offset-4 hover:text-strong"
            >
              {name}
            </a>
          ) : (
            name
          )}
        </li>
      ))}
    </ul>
  );
}

export function HeroView({ block, first }: { block: HeroBlock; first: boolean }): ReactNode {
  const drawing = useDrawing();
  const { badges, accreditations } = block;
  const buttons = block.buttons.filter(({ href }) => drawing.destination(href));
  const person = personIn(drawing, block);
  const picture = drawing.picture(block.image ?? person?.image ?? null);
  const photo = picture && (
    <Photo
      picture={picture}
      eager={first}
      sizes="(min-width: 64rem) 36rem, 100vw"
      className={clsx(
        "w-full rounded-3xl border object-cover shadow-float lg:ml-auto",
        isUpright(picture)
          ? "aspect-4/5 max-w-sm object-top"
          : block.image
            ? "aspect-4/3 max-w-xl"
            : "aspect-square max-w-sm",
      )}
    />
  );
  return (
    <Hero
      id={block.anchor ?? undefined}
      within={!first}
      large={block.large}
      eyebrow={eyebrowOf(drawing, block, person)}
      title={block.title ?? person?.name ?? drawing.page.title}
      intro={block.intro ?? person?.headline}
      artwork={artworks.get(block.artwork)}
      photo={photo}
      footer={
        <div className="wrap">
          <Facts {...block} />
          {accreditations && <Accreditations />}
        </div>
      }
    >
      {buttons.length + badges.length > 0 && (
        <>
          <Buttons buttons={buttons} />
          {badges.map(({ label }, index) => (
            <span
              key={index}
              className="flex items-center gap-2 rounded-full border bg-card px-3.5 py-1.5 text-sm"
            >
              <BadgeCheck size={16} className="text-accent" /> {label}
            </span>
          ))}
        </>
      )}
    </Hero>
  );
}
