import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { BlockOf } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { type Drawing, type PieceCard, useDrawing } from "./drawing.ts";
import { BlockHeading, BlockLink, Grid, itemHeading } from "./parts.tsx";

type Publications = BlockOf<"publications">;

export const piecesIn = ({ pieces }: Drawing, { kind, count }: Publications): PieceCard[] =>
  pieces.get(kind)?.slice(0, count) ?? [];

export function PublicationsView({ block }: { block: Publications }): ReactNode {
  const pieces = piecesIn(useDrawing(), block);
  const Heading = itemHeading(block);
  return (
    <div data-teaser>
      <div className="flex flex-wrap items-end justify-between gap-6">
        <BlockHeading block={block} />
        <BlockLink
          label="See all publications"
          href={block.kind === "any" ? paths.resources : paths.shelf(block.kind)}
          style="secondary"
        />
      </div>
      <Grid count={pieces.length} most={pieces.length === 4 ? 4 : 3} className="gap-5">
        {pieces.map(({ path, kind, title, summary, date, illustrative, image }, index) => (
          <Reveal
            as="li"
            key={path}
            index={index % 3}
            className="card relative flex flex-col overflow-hidden hover:border-accent/50"
          >
            {image && (
              <Photo
                picture={image}
                sizes="(min-width: 40rem) 25rem, 100vw"
                className="aspect-2/1 w-full border-b object-cover"
              />
            )}
            <div className="p-6 sm:p-7">
              <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm text-muted">
                <Badge tone="accent">{kind}</Badge>
                {illustrative ? <Badge>Illustrative</Badge> : date}
              </p>
              <Heading className="mt-4 text-xl leading-snug font-semibold tracking-tight text-pretty">
                <Link to={path} className="stretched">
                  {title}
                </Link>
              </Heading>
              <p className="mt-3 text-small text-muted">{summary}</p>
            </div>
          </Reveal>
        ))}
      </Grid>
    </div>
  );
}
