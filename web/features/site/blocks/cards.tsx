import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { BlockOf } from "#contracts/blocks.ts";
import { CheckList } from "#web/ui/lists.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { useDrawing } from "./drawing.ts";
import { BlockHeading, BlockLink, columnsFor, Grid, IconTile, itemHeading } from "./parts.tsx";

type Cards = BlockOf<"cards">;
export type Card = Cards["items"][number];

interface Props {
  cards: Card[];
  Heading: "h2" | "h3";
}

function MoreLink({ title, href }: Card): ReactNode {
  const { destination } = useDrawing();
  if (!href || !destination(href)) return null;
  return (
    <Link
      to={href}
      className="stretched mt-auto flex items-center gap-1.5 pt-5 text-sm font-medium text-accent"
    >
      Learn More<span className="sr-only"> about {title}</span>
      <ArrowRight size={16} className="transition-transform group-hover:translate-x-0.5" />
    </Link>
  );
}

function Words({ card, Heading }: { card: Card; Heading: Props["Heading"] }): ReactNode {
  return (
    <>
      {card.icon && <IconTile name={card.icon} />}
      <Heading className="text-subheading not-first:mt-5">{card.title}</Heading>
      {card.text && <p className="mt-2 text-small whitespace-pre-line text-muted">{card.text}</p>}
      <MoreLink {...card} />
    </>
  );
}

export function SeparateCards({ cards, Heading, columns }: Props & { columns?: string }): ReactNode {
  return (
    <ul
      className={clsx("grid grid-cols-1 gap-4", columns ?? `not-first:mt-12 ${columnsFor(cards.length, 4)}`)}
    >
      {cards.map((card, index) => (
        <Reveal
          as="li"
          key={index}
          index={index % 4}
          className={clsx("card group relative flex flex-col p-6", card.href && "hover:border-accent/50")}
        >
          <Words card={card} Heading={Heading} />
        </Reveal>
      ))}
    </ul>
  );
}

function RuledCards({ cards, Heading }: Props): ReactNode {
  return (
    <Grid count={cards.length} className="ruled-grid">
      {cards.map((card, index) => (
        <li key={index} className="group relative grid p-6 sm:p-8">
          <Reveal index={index % 4} className="flex min-w-0 flex-col">
            <Words card={card} Heading={Heading} />
          </Reveal>
        </li>
      ))}
    </Grid>
  );
}

function PlainCards({ cards, Heading, narrow }: Props & { narrow: boolean }): ReactNode {
  return (
    <ul
      className={clsx(
        "grid grid-cols-1 gap-8 not-first:mt-10",
        narrow ? "sm:grid-cols-2" : columnsFor(cards.length, 4),
      )}
    >
      {cards.map((card, index) => (
        <Reveal as="li" key={index} index={index % 4} className="group relative flex flex-col border-t pt-5">
          <Words card={card} Heading={Heading} />
        </Reveal>
      ))}
    </ul>
  );
}

export function LargeCards({
  cards,
  Heading,
  actions,
}: Props & { actions: (card: Card, index: number) => ReactNode }): ReactNode {
  return (
    <Grid count={Math.min(cards.length, 2)}>
      {cards.map((card, index) => (
        <Reveal as="li" key={index} index={index % 4} className="card flex flex-col p-6 sm:p-9">
          {card.icon && <IconTile name={card.icon} />}
          <Heading className="text-2xl font-semibold tracking-tight not-first:mt-5">{card.title}</Heading>
          {card.text && <p className="mt-3 whitespace-pre-line text-muted">{card.text}</p>}
          <div className="mt-auto flex flex-wrap items-center gap-x-6 gap-y-3 pt-7 empty:hidden">
            {actions(card, index)}
          </div>
        </Reveal>
      ))}
    </Grid>
  );
}

export function OwnCardsView({ block }: { block: Cards }): ReactNode {
  const { items, look, points, pointsTitle } = block;
  const props = { cards: items, Heading: itemHeading(block) };
  const beside = look === "plain" && points.length > 0;
  const looks = {
    grid: <RuledCards {...props} />,
    separate: <SeparateCards {...props} />,
    plain: <PlainCards {...props} narrow={beside} />,
    large: (
      <LargeCards
        {...props}
        actions={({ href }) => href && <BlockLink label="Learn More" href={href} style="secondary" />}
      />
    ),
  };
  return (
    <div
      className={clsx(
        "grid grid-cols-1 items-start gap-x-16 gap-y-12",
        beside && "lg:grid-cols-[1.35fr_1fr]",
      )}
    >
      <div>
        <BlockHeading block={block} />
        {items.length > 0 && looks[look]}
      </div>
      {points.length > 0 && (
        <Reveal
          className={clsx("card p-7 shadow-card sm:p-9", beside ? block.title && "lg:mt-28" : "max-w-2xl")}
        >
          {pointsTitle && <h2 className="mb-6 text-2xl font-semibold tracking-tight">{pointsTitle}</h2>}
          <CheckList items={points} />
        </Reveal>
      )}
    </div>
  );
}
