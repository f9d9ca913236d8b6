import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { ButtonLink } from "./button.tsx";
import { Reveal } from "./reveal.tsx";
import { Section } from "./section.tsx";

interface Words {
  eyebrow?: string | null;
  title: string;
  description: string | null;
}

export function Banner({
  eyebrow,
  title,
  description,
  children,
}: Words & { children: ReactNode }): ReactNode {
  return (
    <Reveal className="hero on-dark flex flex-col gap-8 rounded-3xl border px-6 py-8 sm:p-14 lg:flex-row lg:items-center lg:justify-between print:hidden">
      <div className="max-w-2xl min-w-0">
        {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
        <h2 className="text-heading">{title}</h2>
        {description && <p className="mt-4 text-lead text-balance text-muted">{description}</p>}
      </div>
      <div className="grid flex-none gap-3 empty:hidden sm:self-start lg:self-center">{children}</div>
    </Reveal>
  );
}

interface Props extends Words {
  buttonText: string;
  /** The slug that the consultation form is told. */
  service?: string | undefined;
}

export function CallToAction({ buttonText, service, ...words }: Props): ReactNode {
  return (
    <Section>
      <Banner {...words}>
        <ButtonLink to={paths.consultation(service)} className="max-sm:px-3">
          {buttonText} <ArrowRight size={18} />
        </ButtonLink>
      </Banner>
    </Section>
  );
}
