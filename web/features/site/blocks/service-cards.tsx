import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { serviceRecords } from "#content/services/index.ts";
import type { BlockOf } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import { fewServices } from "#contracts/site.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { type Card, LargeCards, SeparateCards } from "./cards.tsx";
import { type Drawing, type ServiceCard, useDrawing } from "./drawing.ts";
import { BlockHeading, IconTile, itemHeading } from "./parts.tsx";

type Cards = BlockOf<"cards">;

const cardOf = ({ icon, title, summary, path }: ServiceCard): Card => ({
  icon: icon ?? "ShieldCheck",
  title,
  text: summary,
  href: path,
});

/** A service's file may give it a place and other words for the home page. The words last until staff change its own. */
function onTheHomePage(services: ServiceCard[]): ServiceCard[] {
  const chosen = services.filter(({ onHome }) => onHome || services.length <= fewServices);
  return (chosen.length > 0 ? chosen : services.slice(0, 8))
    .map((service) => {
      const file = serviceRecords.find(({ card }) => card.slug === service.slug)?.card;
      const unchanged = file?.title === service.title && file.summary === service.summary;
      return { ...service, ...(unchanged && file.landing), order: file?.landing?.order ?? service.order };
    })
    .sort((a, b) => a.order - b.order);
}

export function servicesIn({ services }: Drawing, block: Cards): ServiceCard[] {
  if (block.show === "home-services") return onTheHomePage(services);
  if (block.show === "all-services") return services;
  return block.services.flatMap((slug) => services.find((service) => service.slug === slug) ?? []);
}

function Featured({ path, title, summary, icon }: ServiceCard): ReactNode {
  return (
    <div className="card flex flex-col gap-6 border-accent/40 p-6 shadow-card sm:p-9 md:flex-row md:items-center">
      <IconTile name={icon} large />
      <div className="min-w-0 flex-1">
        <p className="eyebrow mb-2">Featured</p>
        <h2 className="text-2xl font-semibold tracking-tight">{title}</h2>
        <p className="mt-2 max-w-2xl text-muted">{summary}</p>
      </div>
      <ButtonLink to={path}>
        Explore this service <ArrowRight size={18} />
      </ButtonLink>
    </div>
  );
}

// Up to this many fit a row or two, where a heading for each group would outnumber the cards.
const mostUngrouped = 6;

function AllServices({ services }: { services: ServiceCard[] }): ReactNode {
  const rest = services.filter(({ featured }) => !featured);
  const groups = Map.groupBy(rest, ({ group }) => (rest.length > mostUngrouped ? (group ?? "More") : null));
  return (
    <div className="grid grid-cols-1 gap-16 not-first:mt-12">
      {services.map((service) => service.featured && <Featured key={service.slug} {...service} />)}
      {[...groups].map(([title, members]) => (
        <div key={title}>
          {title && <h2 className="text-2xl font-semibold tracking-tight">{title}</h2>}
          <SeparateCards
            cards={members.map(cardOf)}
            Heading={title ? "h3" : "h2"}
            columns={
              title
                ? `mt-6 ${members.length === 3 ? "md:grid-cols-3" : "sm:grid-cols-2 lg:grid-cols-4"}`
                : undefined
            }
          />
        </div>
      ))}
    </div>
  );
}

function Starters({ services, Heading }: { services: ServiceCard[]; Heading: "h2" | "h3" }): ReactNode {
  const actions = ({ title, href }: Card, index: number): ReactNode => (
    <>
      <ButtonLink to={paths.consultation(services[index]?.slug)}>
        Get Started<span className="sr-only"> with {title}</span>
        <ArrowRight size={18} />
      </ButtonLink>
      <Link to={href ?? ""} className="link py-1 text-small">
        What it involves<span className="sr-only">: {title}</span>
      </Link>
    </>
  );
  return <LargeCards cards={services.map(cardOf)} Heading={Heading} actions={actions} />;
}

export function ServiceCardsView({ block }: { block: Cards }): ReactNode {
  const drawing = useDrawing();
  const services = servicesIn(drawing, block);
  const Heading = itemHeading(block);
  const hasMore = block.show === "home-services" && drawing.services.length > services.length;
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-6 not-empty:mb-12">
        <BlockHeading block={block} />
        {hasMore && (
          <ButtonLink to={paths.services} variant="secondary">
            All {drawing.services.length} services <ArrowRight size={18} />
          </ButtonLink>
        )}
      </div>
      <div data-teaser>
        {block.show === "all-services" ? (
          <AllServices services={services} />
        ) : block.look === "large" ? (
          <Starters services={services} Heading={Heading} />
        ) : (
          <SeparateCards cards={services.map(cardOf)} Heading={Heading} />
        )}
      </div>
    </>
  );
}
