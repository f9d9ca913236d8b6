import type { ReactNode } from "react";
import { ConsultationForm } from "#web/features/consultations/consultation-form.tsx";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { firm } from "#web/lib/site.ts";
import { PhoneLink } from "#web/ui/contact-links.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Section } from "#web/ui/section.tsx";

const title = "Schedule Your Free Security Consultation";
const intro =
  "Our security experts will analyse your needs and give you recommendations tailored to your organisation.";

export const handle: PageHandle = {
  meta: { title: "Free Security Consultation", headline: title, description: intro },
};

const steps = [
  [
    "You tell us what prompted this",
    "An audit, a customer's questionnaire, a near miss or a plain worry. Rough notes are fine.",
  ],
  [
    "We talk it through",
    "A consultant asks about your systems, your people and what you cannot afford to lose. You need prepare nothing.",
  ],
  [
    "You leave with next steps",
    "What to do first, what can wait, and which parts you can do without us. There is no obligation.",
  ],
];

export function Component(): ReactNode {
  return (
    <>
      <Hero eyebrow="Free consultation" title={title} intro={intro} />
      <Section className="grid grid-cols-1 items-start gap-x-20 gap-y-14 -mt-6 sm:-mt-8 lg:grid-cols-[1.35fr_1fr]">
        <div className="card p-6 shadow-card sm:p-9">
          <ConsultationForm />
        </div>
        <div className="lg:pt-6">
          <h2 className="text-2xl font-semibold tracking-tight">What happens next</h2>
          <ol className="mt-8 grid gap-8">
            {steps.map(([heading, text], index) => (
              <li key={heading} className="flex gap-5">
                <span aria-hidden className="icon-tile font-mono text-sm">{`0${index + 1}`}</span>
                <div>
                  <h3 className="text-subheading">{heading}</h3>
                  <p className="mt-1.5 text-small text-muted">{text}</p>
                </div>
              </li>
            ))}
          </ol>
          <p className="mt-10 border-t pt-6 text-small text-muted">
            Would you rather talk now? Call <PhoneLink number={firm().phone} />.
          </p>
        </div>
      </Section>
    </>
  );
}
