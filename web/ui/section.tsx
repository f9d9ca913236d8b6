import { clsx } from "clsx";
import { type ReactNode, Suspense } from "react";
import { Reveal } from "./reveal.tsx";

interface SectionProps {
  id?: string;
  sunken?: boolean;
  className?: string;
  children: ReactNode;
}

export const sectionClass = (sunken?: boolean): string =>
  clsx("off-screen-at-first -scroll-mt-4 py-16 sm:py-24", sunken && "border-y bg-sunken");

/** A band of the page. Its own Suspense boundary lets React hydrate it in a task of its own. */
export function Section({ id, sunken, className, children }: SectionProps): ReactNode {
  return (
    <section id={id} className={sectionClass(sunken)}>
      <Suspense>
        <div className={clsx("wrap", className)}>{children}</div>
      </Suspense>
    </section>
  );
}

export function SectionHeading({
  eyebrow,
  title,
  children,
}: {
  eyebrow?: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Reveal className="max-w-2xl">
      {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
      <h2 className="text-heading">{title}</h2>
      {children && <p className="mt-4 text-lead text-muted">{children}</p>}
    </Reveal>
  );
}
