// The blocks that are a list of their own items: steps, figures, questions and packages.
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { BlockOf } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import { Badge } from "#web/ui/badge.tsx";
import { CheckList } from "#web/ui/lists.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import {
  BlockHeading,
  BlockLink,
  besideHeading,
  columnsFor,
  Grid,
  hasHeading,
  itemHeading,
} from "./parts.tsx";

export function StepsView({ block }: { block: BlockOf<"steps"> }): ReactNode {
  const Heading = itemHeading(block);
  return (
    <>
      <BlockHeading block={block} />
      <ol
        className={clsx(
          "grid grid-cols-1 gap-x-8 gap-y-10 not-first:mt-12",
          columnsFor(block.items.length, 4),
        )}
      >
        {block.items.map(({ title, text }, index) => (
          <Reveal as="li" key={index} index={index % 4}>
            <p aria-hidden className="eyebrow flex items-center gap-4 after:h-px after:flex-1 after:bg-line">
              {String(index + 1).padStart(2, "0")}
            </p>
            <Heading className="mt-4 text-subheading">{title}</Heading>
            {text && <p className="mt-2 text-small whitespace-pre-line text-muted">{text}</p>}
          </Reveal>
        ))}
      </ol>
    </>
  );
}

type Figures = BlockOf<"figures">;

function Bars({ items }: Figures): ReactNode {
  const percent = (value: string): number => Math.max(0, Math.min(100, Number.parseFloat(value) || 0));
  return (
    <ul className="card grid max-w-2xl gap-7 p-6 shadow-card sm:p-9">
      {items.map(({ label, value }, index) => (
        <Reveal as="li" key={index} index={index % 6}>
          <p className="mb-2.5 flex items-baseline justify-between gap-4 font-medium">
            {label} <span className="font-mono text-sm text-accent">{value}</span>
          </p>
          {/* SVG, because the policy allows no style attribute to set a width. */}
          <svg aria-hidden="true" className="h-1.5 w-full rounded-full bg-line">
            <rect width={`${percent(value)}%`} height="100%" rx="3" className="fill-accent" />
          </svg>
        </Reveal>
      ))}
    </ul>
  );
}

function Numbers({ items }: Figures): ReactNode {
  const across =
    items.length > 2 && (items.length % 4 === 0 || items.length === 7 ? "md:grid-cols-4" : "md:grid-cols-3");
  return (
    <dl
      className={clsx(
        "grid gap-x-8 gap-y-10",
        items.length > 1 ? "grid-cols-2" : "max-w-xl grid-cols-1",
        across,
      )}
    >
      {items.map(({ label, value }, index) => (
        <Reveal
          key={index}
          index={index % 4}
          className="flex flex-col-reverse justify-end gap-2 border-t pt-5"
        >
          <dt className="text-small text-muted">{label}</dt>
          <dd className="text-title text-accent">{value}</dd>
        </Reveal>
      ))}
    </dl>
  );
}

export function FiguresView({ block }: { block: Figures }): ReactNode {
  const { items, points, look } = block;
  const hasWords = hasHeading(block) || points.length > 0;
  const beside = hasWords && items.length > 0 && (look === "bars" || items.length < 3);
  return (
    <div className={clsx("grid grid-cols-1 items-center gap-x-20 gap-y-12", beside && "lg:grid-cols-2")}>
      {hasWords && (
        <div className="grid grid-cols-1 gap-8">
          <BlockHeading block={block} />
          {points.length > 0 && (
            <Reveal>
              <CheckList items={points} />
            </Reveal>
          )}
        </div>
      )}
      {items.length > 0 && (look === "bars" ? <Bars {...block} /> : <Numbers {...block} />)}
    </div>
  );
}

export function FaqView({ block }: { block: BlockOf<"faq"> }): ReactNode {
  const Heading = itemHeading(block);
  return (
    <div
      className={clsx(
        (hasHeading(block) || block.offerAssistant) && besideHeading,
        block.items.length === 1 && "lg:grid-cols-2! lg:gap-x-20",
      )}
    >
      <BlockHeading block={block}>
        {block.offerAssistant && (
          <>
            Have another?{" "}
            <Link to={paths.assistant} className="link">
              Ask the security assistant
            </Link>
            .
          </>
        )}
      </BlockHeading>
      <div className="max-w-3xl min-w-0 divide-y">
        {block.items.map(({ question, answer }, index) => (
          <Reveal key={index} index={index % 4} className="py-7 first:pt-0 last:pb-0">
            <Heading className="text-subheading text-wrap">{question}</Heading>
            <p className="mt-2 max-w-2xl leading-relaxed text-muted">{answer}</p>
          </Reveal>
        ))}
      </div>
    </div>
  );
}

export function PackagesView({ block }: { block: BlockOf<"packages"> }): ReactNode {
  const Heading = itemHeading(block);
  const { length } = block.items;
  return (
    <>
      <BlockHeading block={block} />
      <Grid count={length} most={length === 4 ? 4 : 3}>
        {block.items.map(({ title, price, period, text, points, buttonLabel, href, highlight }, index) => (
          <Reveal
            as="li"
            key={index}
            index={index % 3}
            className={clsx("card flex flex-col p-6 sm:p-8", highlight && "border-accent shadow-card")}
          >
            <div className="flex min-h-7 flex-wrap items-center justify-between gap-2">
              <Heading className="min-w-0 text-subheading">{title}</Heading>
              {highlight && <Badge tone="accent">{highlight}</Badge>}
            </div>
            <p className="mt-5 flex flex-wrap items-baseline gap-x-2">
              <span className="min-w-0 text-heading">{price}</span>{" "}
              {period && <span className="text-sm text-muted">{period}</span>}
            </p>
            {text && <p className="mt-3 text-small whitespace-pre-line text-muted">{text}</p>}
            {points.length > 0 && (
              <div className="mt-6 border-t pt-6 text-small">
                <CheckList items={points} />
              </div>
            )}
            <div className="mt-auto grid pt-8">
              <BlockLink
                label={buttonLabel ?? "Ask about this"}
                href={href ?? paths.consultation()}
                style={highlight || length === 1 ? "primary" : "secondary"}
              />
            </div>
          </Reveal>
        ))}
      </Grid>
    </>
  );
}
