import { literal } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import { brand } from "../brand.ts";
import { founderExpertise } from "../founder-expertise.ts";
import { founderId } from "../proof.ts";
import { serviceRecords } from "../services/index.ts";
import type { PageFile } from "./types.ts";

const { journey, badges, confirmed } = brand.founder;

export const founder: PageFile = {
  slug: paths.founder.slice(1),
  title: "About the Founder",
  blocks: [
    {
      type: "hero",
      person: founderId,
      artwork: "founder",
      badges: badges.map(({ label, confirmed }) => ({ label, sample: !confirmed })),
    },
    ...(journey.length > 0
      ? [
          {
            type: "text" as const,
            layout: "beside" as const,
            eyebrow: "Background",
            title: "Security Journey",
            markdown: journey.map(literal).join("\n\n"),
            sample: !confirmed,
          },
        ]
      : []),
    {
      type: "cards",
      tinted: true,
      eyebrow: "Practice",
      title: "Areas of Expertise",
      items: founderExpertise.map(({ icon, ...topic }) => ({ ...topic, icon: icon.displayName })),
    },
    {
      type: "people",
      look: "certifications",
      chosen: [founderId],
      eyebrow: "Credentials",
      title: "Certifications",
    },
    {
      type: "call-to-action",
      title: "Put your hardest question to us",
      intro: "The first consultation is free, and you will speak to someone who does the work.",
      buttons: [{ label: "Schedule a Security Consultation", href: paths.consultation() }],
    },
  ],
};

const starters = serviceRecords
  .flatMap(({ card }) => (card.learnMore ? [card] : []))
  .sort((a, b) => (a.learnMore ?? 0) - (b.learnMore ?? 0));

export const learnMore: PageFile = {
  slug: paths.learnMore.slice(1),
  title: "Learn More",
  blocks: [
    {
      type: "hero",
      eyebrow: "Learn more",
      title: "Where to start, and what to expect",
      intro:
        "You do not need a security team or a finished strategy to begin. Most organisations start with one piece of work and build on what it shows.",
    },
    {
      type: "cards",
      eyebrow: "First steps",
      title: "Good places to begin",
      show: "chosen-services",
      look: "large",
      services: starters.map(({ slug }) => slug),
    },
    {
      type: "steps",
      tinted: true,
      eyebrow: "Working with us",
      title: "The same four stages, whatever the job",
      items: [
        {
          title: "A conversation",
          text: "We ask what you run, who depends on it and what has prompted the question. It costs nothing, and sometimes it is all that you need.",
        },
        {
          title: "A written scope",
          text: "You get the aims, the boundaries, the dates and the price in one short document. Nothing is touched until you have signed it.",
        },
        {
          title: "The work",
          text: "You hear from us as we go. Anything urgent reaches you when we find it, and does not wait for the report.",
        },
        {
          title: "A handover",
          text: "We take the people who must act through the results, agree the order of the fixes, and check them when they are done.",
        },
      ],
    },
    {
      type: "call-to-action",
      title: "Start with the conversation",
      intro: "Bring a question, a worry or a deadline. You will leave knowing what to do first.",
      buttons: [{ label: "Schedule a Free Consultation", href: paths.consultation() }],
    },
  ],
};
