import { paths } from "#contracts/paths.ts";
import { brand } from "../brand.ts";
import type { PageFile } from "./types.ts";

export const home: PageFile = {
  slug: "",
  title: "Advanced Protection for Your Digital Assets",
  blocks: [
    {
      type: "hero",
      large: true,
      eyebrow: "Cybersecurity consulting",
      intro: "{{blurb}}",
      artwork: "landing",
      buttons: [
        { label: "Get Protected", href: paths.consultation() },
        { label: "Learn More", href: paths.learnMore, style: "secondary" },
      ],
      facts: brand.claims.map(({ value, label, confirmed }) => ({ value, label, sample: !confirmed })),
      accreditations: true,
    },
    {
      type: "cards",
      anchor: "services",
      eyebrow: "Services",
      title: "From the first assessment to the daily running",
      intro:
        "Start with one question or hand us the whole programme. Each piece of work has a clear scope and ends with something your team can use.",
      show: "home-services",
    },
    {
      type: "figures",
      anchor: "expertise",
      tinted: true,
      eyebrow: "Expertise",
      title: "People who have broken in, cleaned up and sat the audit",
      intro:
        "Testing, response and governance inform each other. We know which findings attackers really use, and which controls an auditor will want to see working.",
      points: [
        "The consultant who scopes the work is the one who does it.",
        "Every finding comes with its evidence, an owner and a fix.",
        "If you already own a tool that will do the job, we say so.",
      ],
      look: "bars",
      items: brand.skills.map(({ label, percent, confirmed }) => ({
        label,
        value: `${percent}%`,
        sample: !confirmed,
      })),
    },
    {
      type: "form",
      anchor: "contact",
      eyebrow: "Contact",
      title: "Tell us what is on your mind",
      intro:
        "A few lines are enough, and a consultant will read them. Please leave out passwords, keys and anything else that you would not put in an ordinary email.",
    },
  ],
};
