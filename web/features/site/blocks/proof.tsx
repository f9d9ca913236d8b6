// The blocks that show what is entered once, under Profiles and proof.
import { clsx } from "clsx";
import { ArrowUpRight, Award, BadgeCheck, Quote } from "lucide-react";
import type { ReactNode } from "react";
import type { BlockOf } from "#contracts/blocks.ts";
import type { ProofOf } from "#contracts/proof.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { initialsOf, Portrait } from "#web/ui/portrait.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { chosenProof, useDrawing } from "./drawing.ts";
import { BlockHeading, Grid, itemHeading } from "./parts.tsx";

function OutsideLink({ url, of, children }: { url: string | null; of: string; children: string }): ReactNode {
  return (
    url && (
      <a
        href={url}
        rel="noopener"
        className="mt-auto flex w-fit items-center gap-1 pt-4 text-sm font-medium text-accent hover:underline"
      >
        {children}
        <span className="sr-only">: {of}</span>
        <ArrowUpRight size={16} />
      </a>
    )
  );
}

function Certifications({
  people,
  Heading,
}: {
  people: ProofOf<"profile">[];
  Heading: "h2" | "h3";
}): ReactNode {
  const all = [
    ...new Map(
      people.flatMap(({ certifications }) => certifications.map((each) => [each.name, each])),
    ).values(),
  ];
  return (
    <Grid count={all.length}>
      {all.map(({ name, issuer, subject }, index) => (
        <Reveal as="li" key={name} index={index % 3} className="card flex gap-4 p-5">
          <Award className="mt-0.5 text-accent" />
          <div className="min-w-0">
            <Heading className="font-semibold">{name}</Heading>
            <p className="mt-0.5 text-sm text-muted">
              {[issuer !== name && issuer, subject].filter(Boolean).join(": ")}
            </p>
          </div>
        </Reveal>
      ))}
    </Grid>
  );
}

/** One or two people are set beside their photos, which would be huge at the width of their cards. */
function Person({
  person,
  wide,
  Heading,
}: {
  person: ProofOf<"profile">;
  wide: boolean;
  Heading: "h2" | "h3";
}): ReactNode {
  const { name, role, bio, headline, certifications, url, sample } = person;
  const photo = useDrawing().picture(person.image);
  const frame = clsx("aspect-5/4 w-full flex-none", wide && "sm:aspect-auto sm:min-h-52 sm:w-2/5");
  return (
    <Reveal as="li" className={clsx("card flex flex-col overflow-hidden", wide && "sm:flex-row")}>
      <div className={clsx(frame, "relative grid place-items-center bg-tint")}>
        {photo ? (
          <Photo
            picture={{ ...photo, alt: "" }}
            sizes="(min-width: 40rem) 25rem, 100vw"
            className="absolute inset-0 size-full object-cover object-[50%_12%]"
          />
        ) : (
          <span aria-hidden className="text-title text-accent">
            {initialsOf(name)}
          </span>
        )}
      </div>
      <div className="flex min-w-0 flex-1 flex-col p-6">
        <Heading className="text-subheading">{name}</Heading>
        {role && <p className="mt-1 text-sm font-medium text-accent">{role}</p>}
        {(bio ?? headline) && (
          <p className="mt-3 text-small whitespace-pre-line text-muted">{bio ?? headline}</p>
        )}
        <p className="mt-4 flex flex-wrap gap-1.5 empty:hidden">
          {sample && <Badge tone="warning">Sample profile</Badge>}
          {certifications.map(({ name }, index) => (
            <Badge key={index}>{name} </Badge>
          ))}
        </p>
        <OutsideLink url={url} of={name}>
          Profile
        </OutsideLink>
      </div>
    </Reveal>
  );
}

export function PeopleView({ block }: { block: BlockOf<"people"> }): ReactNode {
  const people = chosenProof(useDrawing(), "profile", block.chosen);
  const Heading = itemHeading(block);
  return (
    <>
      <BlockHeading block={block} />
      {block.look === "certifications" ? (
        <Certifications people={people} Heading={Heading} />
      ) : (
        <Grid count={people.length} most={4} className="gap-5">
          {people.map((person) => (
            <Person key={person.id} person={person} wide={people.length < 3} Heading={Heading} />
          ))}
        </Grid>
      )}
    </>
  );
}

/** On white in the dark too, since most logos are drawn for it. */
const onWhite = "grid place-items-center rounded-xl border bg-[#fff] text-ink";

function logoColumns(count: number): string {
  if (count === 1) return "lone";
  const wide =
    count % 5 === 0 ? "lg:grid-cols-5" : count < 9 && count !== 6 ? "lg:grid-cols-4" : "lg:grid-cols-6";
  return count === 3 ? "grid-cols-2 sm:grid-cols-3" : `grid-cols-2 sm:grid-cols-3 ${wide}`;
}

export function LogosView({ block }: { block: BlockOf<"logos"> }): ReactNode {
  const drawing = useDrawing();
  const logos = chosenProof(drawing, "logo", block.chosen);
  return (
    <>
      <BlockHeading block={block} />
      <ul className={clsx("grid gap-3 not-first:mt-10", logoColumns(logos.length))}>
        {logos.map(({ id, name, image, url }) => {
          const picture = drawing.picture(image);
          const logo = picture ? (
            <Photo
              picture={{ ...picture, alt: name }}
              sizes="10rem"
              className="h-12 w-full max-w-40 object-contain"
            />
          ) : (
            <span className="line-clamp-2 text-center font-semibold tracking-tight wrap-anywhere">
              {name}
            </span>
          );
          const tile = `${onWhite} h-24 px-5`;
          return (
            <li key={id}>
              {url ? (
                <a href={url} rel="noopener" className={`${tile} hover:border-accent`}>
                  {logo}
                </a>
              ) : (
                <div className={tile}>{logo}</div>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function AccreditationsView({ block }: { block: BlockOf<"accreditations"> }): ReactNode {
  const drawing = useDrawing();
  const all = chosenProof(drawing, "accreditation", block.chosen);
  const Heading = itemHeading(block);
  return (
    <>
      <BlockHeading block={block} />
      <Grid count={all.length}>
        {all.map(({ id, name, detail, image, url, sample }, index) => {
          const picture = drawing.picture(image);
          return (
            <Reveal as="li" key={id} index={index % 3} className="card flex gap-5 p-5">
              {picture ? (
                <span className={`${onWhite} size-16 flex-none`}>
                  <Photo picture={{ ...picture, alt: "" }} sizes="3rem" className="size-12 object-contain" />
                </span>
              ) : (
                <span className="icon-tile size-16">
                  <BadgeCheck size={28} />
                </span>
              )}
              <div className="flex min-w-0 flex-col justify-center [&>a]:pt-2">
                <Heading className="font-semibold">{name}</Heading>
                {(detail || sample) && (
                  <p className="mt-0.5 text-sm text-muted">{sample ? "Sample content" : detail}</p>
                )}
                <OutsideLink url={url} of={name}>
                  Check the register
                </OutsideLink>
              </div>
            </Reveal>
          );
        })}
      </Grid>
    </>
  );
}

export function TestimonialsView({ block }: { block: BlockOf<"testimonials"> }): ReactNode {
  const drawing = useDrawing();
  const all = chosenProof(drawing, "testimonial", block.chosen);
  const alone = all.length === 1;
  return (
    <>
      <BlockHeading block={block} />
      <Grid count={all.length} className="gap-5">
        {all.map(({ id, quote, name, role, company, image, sample }, index) => (
          <Reveal as="li" key={id} index={index % 3} className="grid">
            <figure
              className={clsx("card flex min-w-0 flex-col p-6", alone ? "shadow-card sm:p-12" : "sm:p-8")}
            >
              <Quote size={alone ? 28 : 22} className="text-accent" />
              <blockquote
                className={clsx(
                  "mt-4 mb-7 whitespace-pre-line",
                  alone ? "text-xl leading-snug font-medium tracking-tight sm:text-2xl" : "leading-relaxed",
                )}
              >
                <p>{quote}</p>
              </blockquote>
              <figcaption className="mt-auto flex items-center gap-3">
                <Portrait name={name} photo={drawing.picture(image)} />
                <p className="grid min-w-0 text-sm">
                  <span className="font-semibold">{name} </span>
                  <span className="text-muted">
                    {[role, company, sample && "illustrative"].filter(Boolean).join(", ")}
                  </span>
                </p>
              </figcaption>
            </figure>
          </Reveal>
        ))}
      </Grid>
    </>
  );
}
