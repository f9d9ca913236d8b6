// What the editor says of each block, and the fields that it shows for it.
import {
  BadgeCheck,
  CalendarClock,
  ChartNoAxesColumn,
  CircleHelp,
  Columns2,
  LayoutGrid,
  ListOrdered,
  type LucideIcon,
  Mail,
  Megaphone,
  Newspaper,
  PanelTop,
  Quote,
  Shapes,
  Tags,
  TextAlignStart,
  Users,
} from "lucide-react";
import { type BlockInput, type BlockType, mostInBlock } from "#contracts/blocks.ts";
import { paths } from "#contracts/paths.ts";
import { type FieldSpec, field, optional, type Values } from "#web/features/site/fields/spec.ts";

interface BlockKind {
  label: string;
  purpose: string;
  icon: LucideIcon;
  fields: FieldSpec[];
  /** What a new one starts with. */
  start?: Partial<BlockInput>;
}

const heading = [
  field.text("title", "Heading", optional),
  field.text("eyebrow", "Label above it", optional),
  field.long("intro", "Introduction", optional),
];
const items = (noun: string, label: string, fields: FieldSpec[], when?: FieldSpec["when"]): FieldSpec =>
  field.list("items", label, { noun, most: mostInBlock.items, fields }, { when });
const buttons = field.list("buttons", "Buttons", {
  noun: "button",
  most: mostInBlock.buttons,
  fields: [
    field.text("label", "Button text"),
    field.link("href", "Leads to"),
    field.choice("style", "Style", { primary: "Filled", secondary: "Outlined", urgent: "Urgent" }),
  ],
});
const figure = [field.text("value", "Figure"), field.text("label", "What it is"), field.sample(true)];
const titled = [field.text("title", "Title"), field.long("text", "Text", optional)];
const points = (label: string, when?: FieldSpec["when"]): FieldSpec =>
  field.lines("points", label, { ...optional, when });
const ownCards = ({ show = "own" }: Values): boolean => show === "own";
const oneItem = { items: [{}] };

export const consultationButton = { label: "Book a free consultation", href: paths.consultation() };

export const blockKinds: Record<BlockType, BlockKind> = {
  hero: {
    label: "Hero",
    purpose: "The dark band that opens a page",
    icon: PanelTop,
    fields: [
      field.text("title", "Heading", { ...optional, hint: "Left empty, it is the page's title." }),
      ...heading.slice(1),
      buttons,
      field.image("image", "Photo"),
      field.artwork("artwork", "Drawing", { when: ({ image }) => !image }),
      field.person("person", "Introduce a person", {
        hint: "Their name, role, headline and photo fill whatever is empty.",
      }),
      field.list("facts", "Figures", { noun: "figure", most: mostInBlock.facts, fields: figure }),
      field.list("badges", "Badges", {
        noun: "badge",
        most: mostInBlock.facts,
        fields: [field.text("label", "Badge"), field.sample(true)],
      }),
      field.flag("accreditations", "List the firm's accreditations along the foot"),
      field.flag("large", "Make the heading and the figures larger"),
    ],
  },
  text: {
    label: "Text",
    purpose: "Paragraphs, lists, tables and images",
    icon: TextAlignStart,
    fields: [
      field.markdown("markdown", "Text"),
      field.sample(),
      ...heading,
      field.choice("layout", "Layout", {
        column: "Under its heading",
        beside: "Beside its heading",
        document: "With a table of contents",
      }),
    ],
  },
  "image-text": {
    label: "Image with text",
    purpose: "A photo beside a few paragraphs",
    icon: Columns2,
    fields: [
      field.image("image", "Image"),
      field.choice("side", "The image is on the", { right: "Right", left: "Left" }),
      ...heading,
      field.markdown("markdown", "Text"),
      buttons,
    ],
  },
  cards: {
    label: "Cards",
    purpose: "Your own topics, or your services",
    icon: LayoutGrid,
    start: oneItem,
    fields: [
      ...heading,
      field.choice("show", "Show", {
        own: "Cards that I write here",
        "home-services": "Services marked for the home page",
        "all-services": "All services",
        "chosen-services": "Services that I choose",
      }),
      field.choice(
        "look",
        "Look",
        { grid: "One ruled grid", separate: "Separate cards", plain: "No boxes", large: "Large cards" },
        { when: ownCards },
      ),
      field.choice(
        "look",
        "Size",
        { grid: "Standard", large: "Large, with buttons" },
        { when: (values) => !ownCards(values) && values.show !== "all-services" },
      ),
      field.chosen("services", "Services", "service", { when: ({ show }) => show === "chosen-services" }),
      items(
        "card",
        "Cards",
        [...titled, field.icon("icon", "Icon"), field.link("href", "Leads to", optional)],
        ownCards,
      ),
      points("A checklist to go with them", ownCards),
      field.text("pointsTitle", "Title of the checklist", { ...optional, when: ownCards }),
    ],
  },
  steps: {
    label: "Steps",
    purpose: "Numbered stages of the work",
    icon: ListOrdered,
    start: oneItem,
    fields: [...heading, items("step", "Steps", titled)],
  },
  figures: {
    label: "Figures",
    purpose: "Large numbers, or bars",
    icon: ChartNoAxesColumn,
    start: oneItem,
    fields: [
      ...heading,
      field.choice("look", "Look", { numbers: "Large numbers", bars: "Bars, for percentages" }),
      items("figure", "Figures", figure),
      points("A checklist under the heading"),
    ],
  },
  faq: {
    label: "FAQ",
    purpose: "Questions and their answers",
    icon: CircleHelp,
    start: oneItem,
    fields: [
      ...heading,
      items("question", "Questions", [
        field.text("question", "Question", { wide: true }),
        field.long("answer", "Answer"),
      ]),
      field.flag("offerAssistant", "Offer the assistant for other questions"),
    ],
  },
  packages: {
    label: "Packages",
    purpose: "Offers with their prices",
    icon: Tags,
    start: oneItem,
    fields: [
      ...heading,
      items("package", "Packages", [
        field.text("title", "Title"),
        field.text("price", "Price", { hint: "As it should read, such as From £4,500." }),
        field.text("period", "After the price", { ...optional, hint: "Such as a month, plus VAT." }),
        field.long("text", "Text", optional),
        points("What it includes"),
        field.text("highlight", "Highlight", { ...optional, hint: "Such as Most chosen." }),
        field.text("buttonLabel", "Button text", optional),
        field.link("href", "Leads to", { ...optional, hint: "Left empty, it is the consultation form." }),
      ]),
    ],
  },
  people: {
    label: "People",
    purpose: "Profiles with photos",
    icon: Users,
    fields: [
      ...heading,
      field.chosen("chosen", "Profiles", "profile"),
      field.choice("look", "Show", { cards: "The people", certifications: "Only their certifications" }),
    ],
  },
  logos: {
    label: "Logos",
    purpose: "Your clients' logos",
    icon: Shapes,
    fields: [...heading, field.chosen("chosen", "Logos", "logo")],
  },
  accreditations: {
    label: "Accreditations",
    purpose: "With links to their registers",
    icon: BadgeCheck,
    fields: [...heading, field.chosen("chosen", "Accreditations", "accreditation")],
  },
  testimonials: {
    label: "Testimonials",
    purpose: "What clients have said",
    icon: Quote,
    fields: [...heading, field.chosen("chosen", "Testimonials", "testimonial")],
  },
  publications: {
    label: "Latest publications",
    purpose: "It keeps itself up to date",
    icon: Newspaper,
    start: { title: "Latest from our consultants", count: 3 },
    fields: [
      ...heading,
      field.choice("kind", "Kind", {
        any: "Any",
        article: "Articles",
        whitepaper: "Whitepapers",
        "case-study": "Case studies",
      }),
      field.number("count", "How many"),
    ],
  },
  "call-to-action": {
    label: "Call to action",
    purpose: "A banner with a button",
    icon: Megaphone,
    start: { title: "Talk to us", buttons: [consultationButton] },
    fields: [...heading, buttons],
  },
  form: {
    label: "Form",
    purpose: "The enquiry form, with your details",
    icon: Mail,
    start: { title: "Send us a message" },
    fields: [...heading, field.flag("hideDetails", "Leave out the firm's phone, email and addresses")],
  },
  booking: {
    label: "Booking",
    purpose: "The consultation form, with free times",
    icon: CalendarClock,
    start: { title: "Book a consultation" },
    fields: [...heading, points("A checklist under the heading")],
  },
};

export const placementFields: FieldSpec[] = [
  field.flag("tinted", "Put it on a tinted band", { when: ({ type }) => type !== "hero" }),
  field.text("anchor", "Anchor", {
    ...optional,
    hint: "With prices here, a link that ends #prices leads to this block.",
  }),
];
