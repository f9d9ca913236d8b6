import { clsx } from "clsx";
import type { ReactNode } from "react";

/** One of the SVG files in content/, inline so that it takes the brand's colour. */
function Artwork({ svg, className }: { svg: string; className?: string }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: a file in this repository, not anyone's input
  return <div className={clsx("artwork", className)} dangerouslySetInnerHTML={{ __html: svg }} />;
}

interface Props {
  eyebrow?: ReactNode;
  title: string;
  intro?: ReactNode;
  artwork?: string | undefined;
  /** In place of the artwork. */
  photo?: ReactNode;
  id?: string | undefined;
  /** Further down a page, and not under its header. */
  within?: boolean;
  /** The landing page's headline is a size up. */
  large?: boolean;
  /** Runs the full width, under the text and the artwork. */
  footer?: ReactNode;
  children?: ReactNode;
}

export function Hero(props: Props): ReactNode {
  const { eyebrow, title, intro, artwork, photo, id, within, large, footer, children } = props;
  const Heading = within ? "h2" : "h1";
  return (
    <section id={id} className="hero on-dark">
      <div
        className={clsx(
          "wrap grid grid-cols-1 items-center gap-x-10 gap-y-12 pb-14 sm:pb-20 print:py-6",
          within ? "pt-14 sm:pt-20" : "pt-28 sm:pt-36",
          (photo || artwork) && "lg:grid-cols-[1.12fr_1fr]",
        )}
      >
        <div className="max-w-3xl">
          {eyebrow && <div className="eyebrow mb-5">{eyebrow}</div>}
          <Heading className={large ? "text-display" : "text-title"}>{title}</Heading>
          {intro && <p className="mt-6 max-w-2xl text-lead whitespace-pre-line text-muted">{intro}</p>}
          {children && (
            <div className="mt-9 flex flex-wrap items-center gap-3 max-sm:[&>.button]:grow">{children}</div>
          )}
        </div>
        {photo || (artwork && <Artwork svg={artwork} className="mx-auto w-full max-w-xl" />)}
      </div>
      {footer}
    </section>
  );
}
