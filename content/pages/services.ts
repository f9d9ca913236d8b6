import type { BlockInput } from "#contracts/blocks.ts";
import { literal } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import { groupTitles, serviceRecords } from "../services/index.ts";
import type { PageFile } from "./types.ts";

export const allServices: PageFile = {
  slug: paths.services.slice(1),
  title: "Our Services",
  blocks: [
    {
      type: "hero",
      eyebrow: "Services",
      title: "Our Cybersecurity Services",
      intro:
        "Testing that finds the way in, engineering that closes it, and the monitoring, training and governance that keep it closed.",
    },
    { type: "cards", tinted: true, show: "all-services" },
    {
      type: "call-to-action",
      title: "Not sure which of these you need?",
      intro: "Describe the problem and we will tell you which service fits, or that none does.",
      buttons: [{ label: "Schedule a Consultation", href: paths.consultation() }],
    },
  ],
};

function blocksOf({ card, page }: (typeof serviceRecords)[number]): BlockInput[] {
  const { title, description, buttonText } = page.callToAction;
  const emergency = {
    label: "Use the emergency line",
    href: paths.emergency.page(),
    style: "urgent",
  } as const;
  const buttons = [...(page.emergency ? [emergency] : []), { label: buttonText, href: paths.consultation() }];
  return [
    { type: "hero", intro: page.subtitle, artwork: card.slug, buttons, facts: page.atAGlance },
    {
      type: "text",
      layout: "beside",
      eyebrow: "The problem",
      title: page.problem.title,
      markdown: page.problem.paragraphs.map(literal).join("\n\n"),
    },
    {
      type: "cards",
      tinted: true,
      eyebrow: "Scope",
      title: "What we cover",
      items: page.sections.map(({ icon, ...section }) => ({ ...section, icon: icon.displayName })),
    },
    { type: "steps", eyebrow: "Method", title: "How an engagement runs", items: page.steps },
    {
      type: "cards",
      tinted: true,
      look: "plain",
      eyebrow: "Outcome",
      title: "What you receive",
      items: page.deliverables,
      pointsTitle: "Key Benefits",
      points: page.benefits,
    },
    {
      type: "faq",
      eyebrow: "Questions",
      title: "What buyers ask us",
      items: page.questions,
      offerAssistant: true,
    },
    {
      type: "cards",
      tinted: true,
      title: "Related services",
      show: "chosen-services",
      services: page.related,
    },
    { type: "call-to-action", title, intro: description, buttons },
  ];
}

export const servicePages: PageFile[] = serviceRecords.map((record) => {
  const { slug, title, summary, tagline, icon, group, order, landing, featured } = record.card;
  return {
    slug,
    title,
    description: summary,
    service: {
      tagline,
      icon: icon.displayName,
      group: groupTitles[group],
      order,
      onHome: Boolean(landing),
      featured,
    },
    blocks: blocksOf(record),
  };
});
