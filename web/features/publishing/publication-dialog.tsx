import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queryClient } from "#web/lib/query-client.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Prose } from "#web/ui/prose.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { CaseStudyFacts } from "./case-study-facts.tsx";
import { DownloadLink } from "./download-link.tsx";
import { type Card, fetchPublication } from "./publication.ts";

/** Up to the end of the first section that has text of its own, and not only headings or images. */
function openingOf(html: string): string {
  const sections = html.split(/(?<=\n)(?=<h2 |<hr class="footnotes-sep")/);
  const hasText = (section: string): boolean => /\S/.test(section.replace(/<h\d .*?<\/h\d>|<[^>]*>/gs, ""));
  return sections.slice(0, sections.findIndex(hasText) + 1 || undefined).join("");
}

/** A link to a note or a section leads to the piece's own page, which has them all. */
const leadingTo = (path: string, html: string): string => html.replaceAll('<a href="#', `<a href="${path}#`);

/** A whitepaper's opening, or the whole of a case study. */
export default function PublicationDialog({ card, onClose }: { card: Card; onClose: () => void }): ReactNode {
  const query = useQuery(
    { queryKey: ["publication", card.id], queryFn: () => fetchPublication(card.type, card.slug) },
    queryClient,
  );
  const paper = card.type === "whitepaper";
  const footer = (
    <>
      <ButtonLink to={card.path} variant="secondary" small>
        {paper && !card.gated ? "Continue reading" : "Open as a page"}
      </ButtonLink>
      <DownloadLink paper={card} small>
        Download Full PDF
      </DownloadLink>
    </>
  );
  return (
    <Dialog
      title={card.title}
      description={card.summary}
      onClose={onClose}
      footer={footer}
      className={`max-w-3xl ${paper ? "max-h-[80vh]" : "max-h-[90vh]"}`}
    >
      <div className="grid grid-cols-1 gap-10">
        <CaseStudyFacts piece={card} />
        <Loaded query={query}>
          {({ html }) => <Prose html={leadingTo(card.path, paper ? openingOf(html) : html)} />}
        </Loaded>
      </div>
    </Dialog>
  );
}
