import type { Block } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import type { PageHead } from "#contracts/rendered-page.ts";
import type { PageSummary } from "#contracts/site.ts";
import type { Drawing } from "./drawing.ts";
import { personIn } from "./hero.tsx";

type Page = PageSummary & { image: string | null; firmName: string };

/** What a page tells search engines and link previews. */
export function headOf(page: Page, blocks: (Block | null)[], drawing: Drawing): PageHead {
  const { title, headline, unlisted, service, image, firmName } = page;
  const person = blocks[0]?.type === "hero" ? personIn(drawing, blocks[0]) : undefined;
  const introduction = person && [
    `${person.name}${person.role ? `, ${person.role}` : ""} of ${firmName}`,
    person.headline,
  ];
  const description =
    page.description ||
    (introduction ? `${introduction.filter(Boolean).join(": ")}.` : `${title}, from ${firmName}.`);
  const questions = blocks.flatMap((block) => (block?.type === "faq" ? block.items : []));
  const answers = questions.map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  return {
    ...{ description, headline, noindex: unlisted },
    image: image ?? undefined,
    parent: service ? { title: "Services", path: paths.services } : undefined,
    subjects: [
      ...(service ? [{ thing: { "@type": "Service", name: title, description }, firmIs: "provider" }] : []),
      ...(answers.length > 0 ? [{ thing: { "@type": "FAQPage", mainEntity: answers } }] : []),
      ...(person
        ? [
            {
              thing: { "@type": "Person", name: person.name, jobTitle: person.role ?? undefined },
              firmIs: "worksFor",
            },
          ]
        : []),
    ],
  };
}
