import type { LucideIcon } from "lucide-react";

export type ServiceGroup = "test" | "protect" | "detect" | "microsoft" | "advise";

/** What menus, cards, the footer and the sitemap need. */
export interface ServiceCard {
  /** The page's path, and the record's file name. */
  slug: string;
  title: string;
  /** One line under the title in the menu: 45 characters at most. */
  tagline: string;
  /** The card's text and the page's meta description: 110 to 155 characters. */
  summary: string;
  icon: LucideIcon;
  group: ServiceGroup;
  /** Position within the group. */
  order: number;
  /** Puts a card on the landing page, optionally in other words. */
  landing?: { order: number; title?: string; summary?: string };
  /** Puts a card on the Learn More page, at this position. */
  learnMore?: number;
  /** Shown above the grid on the Services page, not in it. */
  featured?: boolean;
}

interface Passage {
  title: string;
  text: string;
}

/** The page's own copy. */
export interface ServicePage {
  subtitle: string;
  /** Three facts for the hero, such as the usual length of an engagement. */
  atAGlance: { label: string; value: string }[];
  problem: { title: string; paragraphs: string[] };
  /** What the service covers. */
  sections: (Passage & { icon: LucideIcon })[];
  /** How an engagement runs. */
  steps: Passage[];
  /** What the client receives. */
  deliverables: Passage[];
  benefits: string[];
  questions: { question: string; answer: string }[];
  /** Slugs. One whose record has been removed is skipped. */
  related: string[];
  callToAction: { title: string; description: string; buttonText: string };
  /** Its reader may be under attack now, so the emergency line stands beside each button. */
  emergency?: boolean;
}
