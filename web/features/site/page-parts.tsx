import { type ComponentType, lazy, type MouseEvent, type ReactNode, Suspense, useMemo } from "react";
import { useNavigate } from "react-router-dom";
import type { PagePart } from "#contracts/rendered-page.ts";
import { EnquiryForm } from "#web/features/leads/enquiry-form.tsx";
import { Reveal, revealWithin } from "#web/ui/reveal.tsx";

const importBooking = async () =>
  (await import("#web/features/consultations/consultation-form.tsx")).ConsultationForm;

let Booking: ComponentType<{ about?: string }> = lazy(async () => ({ default: await importBooking() }));

/** The server cannot wait for code in the middle of a page. */
export async function loadForms(parts: PagePart[]): Promise<void> {
  if (parts.some(({ form }) => form?.kind === "booking")) Booking = await importBooking();
}

/** HTML that the Worker drew. On the page that the browser opened with, it is taken from where it stands. */
function Drawn({ html, index }: { html: string | undefined; index: number }): ReactNode {
  const inner = useMemo(
    () => ({ __html: html ?? document.querySelector(`[data-part="${index}"]`)?.innerHTML ?? "" }),
    [html, index],
  );
  return (
    <div
      key={html}
      ref={revealWithin}
      data-part={index}
      className="min-w-0"
      // biome-ignore lint/security/noDangerouslySetInnerHtml: React's own output, from `drawBlocks`
      dangerouslySetInnerHTML={inner}
    />
  );
}

function Part({ part: { html, form }, index }: { part: PagePart; index: number }): ReactNode {
  if (!form) return <Drawn html={html} index={index} />;
  return (
    <section id={form.id} className={form.className}>
      <div className="wrap grid grid-cols-1 items-start gap-x-20 gap-y-12 lg:grid-cols-2">
        <Drawn html={html} index={index} />
        <Reveal className="card p-6 shadow-card sm:p-9">
          <Suspense>{form.kind === "enquiry" ? <EnquiryForm /> : <Booking about={form.service} />}</Suspense>
        </Reveal>
      </div>
    </section>
  );
}

export function PageParts({ parts }: { parts: PagePart[] }): ReactNode {
  const navigate = useNavigate();

  /** What `Link` does for a link that React did not draw here. */
  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>("[data-part] a[data-discover]");
    const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.pathname.includes(".")) return;
    event.preventDefault();
    void navigate(link.pathname + link.search + link.hash);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: it only hears clicks on links, which keys also make
    <div onClick={follow}>
      {parts.map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a part is known by its place
        <Part key={index} part={part} index={index} />
      ))}
    </div>
  );
}
