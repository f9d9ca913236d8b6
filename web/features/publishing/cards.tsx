import { Building, Factory, FileText, HeartPulse, Landmark, Scale, Store } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { Badge } from "#web/ui/badge.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { DownloadLink } from "./download-link.tsx";
import { type Card, fileFacts } from "./publication.ts";

const PublicationDialog = lazy(() => import("./publication-dialog.tsx"));

const icons = {
  bank: Landmark,
  health: HeartPulse,
  factory: Factory,
  government: Scale,
  shop: Store,
  office: Building,
};

type Heading = "h2" | "h3";

function Byline({ card }: { card: Card }): ReactNode {
  const label = card.caseStudy?.industry ?? card.category;
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm text-muted">
      {label && <Badge tone="accent">{label}</Badge>}
      {card.illustrative ? <Badge>Illustrative</Badge> : <time dateTime={card.publishedAt}>{card.date}</time>}
    </p>
  );
}

function Actions({ card }: { card: Card }): ReactNode {
  if (card.type === "article") {
    return (
      <>
        <span className="mr-auto text-muted">{card.readMinutes} min read</span>
        <Link to={card.path} className="stretched font-medium text-accent">
          Read More<span className="sr-only">: {card.title}</span> →
        </Link>
      </>
    );
  }
  return (
    <>
      <DownloadLink paper={card} small>
        Download PDF<span className="sr-only">: {card.title}</span>
      </DownloadLink>
      <DialogButton
        variant="secondary"
        small
        dialog={(close) => <PublicationDialog card={card} onClose={close} />}
      >
        {card.type === "whitepaper"
          ? card.gated
            ? "Read the Opening"
            : "Read Online"
          : "Read Full Case Study"}
        <span className="sr-only">: {card.title}</span>
      </DialogButton>
    </>
  );
}

function CardBody({ card, Heading }: { card: Card; Heading: Heading }): ReactNode {
  const article = card.type === "article";
  const Icon = card.type === "whitepaper" ? FileText : icons[card.caseStudy?.icon ?? "office"];
  return (
    <div className="flex flex-1 flex-col p-6 sm:p-7">
      {!article && (
        <div className="mb-5 flex items-center justify-between gap-3">
          <span className="icon-tile">
            <Icon size={22} />
          </span>
          {card.file && <span className="font-mono text-xs text-muted">{fileFacts(card.file)}</span>}
        </div>
      )}
      <Byline card={card} />
      <Heading className="mt-4 text-xl leading-snug font-semibold tracking-tight text-pretty">
        {article ? (
          card.title
        ) : (
          <Link to={card.path} className="hover:text-accent">
            {card.title}
          </Link>
        )}
      </Heading>
      <p className="mt-3 mb-6 text-small text-muted">{card.summary}</p>
      <div className="mt-auto flex flex-wrap items-center gap-2 border-t pt-5 text-sm">
        <Actions card={card} />
      </div>
    </div>
  );
}

export function PublicationCards({ cards, heading = "h2" }: { cards: Card[]; heading?: Heading }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-5 md:grid-cols-2 lg:grid-cols-3">
      {cards.map((card, index) => (
        <Reveal
          as="li"
          key={card.id}
          index={index % 3}
          staggerMs={150}
          className="card relative flex flex-col overflow-hidden hover:border-accent/50"
        >
          {card.picture && (
            <Photo
              picture={card.picture}
              sizes="(min-width: 64rem) 24rem, (min-width: 48rem) 50vw, 100vw"
              className="aspect-2/1 w-full border-b object-cover"
            />
          )}
          <CardBody card={card} Heading={heading} />
        </Reveal>
      ))}
    </ul>
  );
}
