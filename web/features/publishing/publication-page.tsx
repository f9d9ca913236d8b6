import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { SubscribeBlock } from "#web/features/newsletter/subscribe-block.tsx";
import { AboutPerson } from "#web/ui/about-person.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { CallToAction } from "#web/ui/call-to-action.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Photo } from "#web/ui/picture.tsx";
import { Prose } from "#web/ui/prose.tsx";
import { ReadingLayout } from "#web/ui/reading-layout.tsx";
import { Section } from "#web/ui/section.tsx";
import { PublicationCards } from "./cards.tsx";
import { CaseStudyFacts } from "./case-study-facts.tsx";
import { DownloadLink } from "./download-link.tsx";
import { PaperGate } from "./paper-form.tsx";
import { fileFacts, type Publication, shelves } from "./publication.ts";

export function PublicationPage({ piece, pdfHref }: { piece: Publication; pdfHref?: string }): ReactNode {
  const shelf = shelves[piece.type];
  const service = piece.offer;
  const label = piece.caseStudy?.industry ?? piece.category;
  const back = (
    <Link to={paths.shelf(piece.type)} className="inline-flex items-center gap-2 py-2 hover:underline">
      <ArrowLeft size={15} /> {shelf.back}
    </Link>
  );
  return (
    <>
      <article>
        <Hero eyebrow={back} title={piece.title} intro={piece.summary}>
          <p className="flex w-full flex-wrap items-center gap-x-5 gap-y-2 text-sm text-muted">
            {label && <Badge tone="accent">{label}</Badge>}
            <span>{piece.author}</span>
            <time dateTime={piece.publishedAt}>{piece.date}</time>
            <span>{piece.readMinutes} min read</span>
          </p>
          {piece.file && (
            <p className="mt-3 flex flex-wrap items-center gap-4 font-mono text-xs text-muted *:font-sans">
              <DownloadLink paper={piece} href={pdfHref}>
                Download PDF
              </DownloadLink>
              {fileFacts(piece.file)}
            </p>
          )}
        </Hero>
        <ReadingLayout contents={piece.headings}>
          <div className="grid grid-cols-1 gap-12">
            {piece.picture && (
              <Photo
                eager
                picture={piece.picture}
                sizes="(min-width: 45rem) 42rem, 100vw"
                className="aspect-video w-full rounded-2xl border object-cover"
              />
            )}
            <CaseStudyFacts piece={piece} />
            <Prose html={piece.html} />
            {piece.gated && <PaperGate paper={piece} />}
            {piece.authorProfile && <AboutPerson label="About the author" person={piece.authorProfile} />}
            {piece.type === "article" && <SubscribeBlock />}
          </div>
        </ReadingLayout>
      </article>
      {piece.related.length > 0 && (
        <Section sunken>
          <h2 className="mb-10 text-heading">Read next</h2>
          <PublicationCards cards={piece.related} heading="h3" />
        </Section>
      )}
      <CallToAction
        {...shelf.callToAction}
        {...(service && {
          service: service.slug,
          title: `Talk to us about ${service.title}`,
          description: service.summary,
        })}
      />
    </>
  );
}
