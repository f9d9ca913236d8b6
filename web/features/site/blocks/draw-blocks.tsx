// Runs in the Worker alone. The browser gets HTML, and none of the blocks' code or data.
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.edge";
import { StaticRouter } from "react-router-dom";
import { type Block, blockSchema } from "#contracts/blocks.ts";
import type { PagePart } from "#contracts/rendered-page.ts";
import { sectionClass } from "#web/ui/section.tsx";
import { OwnCardsView } from "./cards.tsx";
import { chosenProof, type Drawing, DrawingContext } from "./drawing.ts";
import { HeroView } from "./hero.tsx";
import { BesideTheBooking, BesideTheForm, CallToActionView } from "./invitations.tsx";
import { FaqView, FiguresView, PackagesView, StepsView } from "./lists.tsx";
import { AccreditationsView, LogosView, PeopleView, TestimonialsView } from "./proof.tsx";
import { PublicationsView, piecesIn } from "./publications.tsx";
import { ServiceCardsView, servicesIn } from "./service-cards.tsx";
import { DocumentView, ImageTextView, TextView } from "./text.tsx";

/** What a block holds. False for one with nothing to show, so that the page closes the gap. */
function contentOf(block: Block, drawing: Drawing, first: boolean): ReactNode {
  const some = (...lists: unknown[][]): boolean => lists.flat().length > 0;
  switch (block.type) {
    case "hero":
      return <HeroView block={block} first={first} />;
    case "text":
      return block.layout === "document" ? <DocumentView block={block} /> : <TextView block={block} />;
    case "image-text":
      return <ImageTextView block={block} />;
    case "cards":
      if (block.show === "own") return some(block.items, block.points) && <OwnCardsView block={block} />;
      return some(servicesIn(drawing, block)) && <ServiceCardsView block={block} />;
    case "steps":
      return some(block.items) && <StepsView block={block} />;
    case "figures":
      return some(block.items, block.points) && <FiguresView block={block} />;
    case "faq":
      return some(block.items) && <FaqView block={block} />;
    case "packages":
      return some(block.items) && <PackagesView block={block} />;
    case "people": {
      const people = chosenProof(drawing, "profile", block.chosen);
      const shown = block.look === "cards" ? people : people.flatMap(({ certifications }) => certifications);
      return some(shown) && <PeopleView block={block} />;
    }
    case "logos":
      return some(chosenProof(drawing, "logo", block.chosen)) && <LogosView block={block} />;
    case "accreditations":
      return (
        some(chosenProof(drawing, "accreditation", block.chosen)) && <AccreditationsView block={block} />
      );
    case "testimonials":
      return some(chosenProof(drawing, "testimonial", block.chosen)) && <TestimonialsView block={block} />;
    case "publications":
      return some(piecesIn(drawing, block)) && <PublicationsView block={block} />;
    case "call-to-action":
      return <CallToActionView block={block} />;
    case "form":
      return <BesideTheForm block={block} />;
    case "booking":
      return <BesideTheBooking block={block} />;
  }
}

/** Two bands of one colour share the space between them. */
const bandClass = (block: Block, above: Block | undefined): string =>
  clsx(
    sectionClass(block.tinted),
    above && above.type !== "hero" && above.tinted === block.tinted && "band-joined",
  );

function framed(block: Block, content: ReactNode, above: Block | undefined): ReactNode {
  if (["hero", "form", "booking"].includes(block.type)) return content;
  const id = block.anchor ?? undefined;
  if (block.type === "text" && block.layout === "document")
    return (
      <div id={id} className={clsx(block.tinted && "border-y bg-sunken")}>
        {content}
      </div>
    );
  return (
    <section id={id} className={bandClass(block, above)}>
      <div className="wrap">{content}</div>
    </section>
  );
}

/** A part for each block, and an empty one for a block that is null or has nothing to show. */
export function drawBlocks(given: (Block | null)[], drawing: Drawing): PagePart[] {
  const html = (node: ReactNode): string =>
    renderToStaticMarkup(
      <StaticRouter location={drawing.page.path}>
        <DrawingContext value={drawing}>{node}</DrawingContext>
      </StaticRouter>,
    );
  // The header is clear, and needs a dark band under it. The page needs its one first-level heading too.
  const blocks = given[0]?.type === "hero" ? given : [blockSchema.parse({ type: "hero" }), ...given];
  const firstForm = blocks.find((block) => block?.type === "form");
  let above: Block | undefined;
  return blocks.map((block): PagePart => {
    const content = block && contentOf(block, drawing, !above);
    if (!block || !content) return { html: "" };
    const part: PagePart = { html: html(framed(block, content, above)) };
    if (block.type === "form" || block.type === "booking")
      part.form = {
        kind: block.type === "form" ? "enquiry" : "booking",
        id: block.anchor ?? (block === firstForm ? "contact" : undefined),
        className: bandClass(block, above),
        service: drawing.page.service?.slug,
      };
    above = block;
    return part;
  });
}
