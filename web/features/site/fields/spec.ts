import type { ReactNode } from "react";
import type { ProofKind } from "#contracts/proof.ts";

export type Values = Record<string, unknown>;

type Simple =
  | "text"
  | "long"
  | "markdown"
  | "link"
  | "image"
  | "icon"
  | "artwork"
  | "person"
  | "flag"
  | "number"
  | "lines";

type Kind =
  | { kind: Simple }
  | { kind: "sample"; endedByEdit?: boolean }
  | { kind: "choice"; options: Record<string, string> }
  | { kind: "chosen"; from: ProofKind | "service" }
  | { kind: "list"; noun: string; most: number; fields: FieldSpec[] };

/** One field of a form that `Fields` draws. */
export type FieldSpec = Kind & {
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  suggestions?: string[];
  /** Takes the whole row, where fields are otherwise two across. */
  wide?: boolean;
  /** Left out, it is always shown. */
  when?: (values: Values) => boolean;
};

type More = Partial<Pick<FieldSpec, "hint" | "optional" | "when" | "suggestions" | "wide">>;

const simple =
  (kind: Simple) =>
  (name: string, label: string, more: More = {}): FieldSpec => ({ kind, name, label, ...more });

export const field = {
  text: simple("text"),
  long: simple("long"),
  markdown: simple("markdown"),
  link: simple("link"),
  image: simple("image"),
  icon: simple("icon"),
  artwork: simple("artwork"),
  person: simple("person"),
  flag: simple("flag"),
  number: simple("number"),
  lines: simple("lines"),
  /** The first option is what an unset field means. */
  choice: (name: string, label: string, options: Record<string, string>, more: More = {}): FieldSpec => ({
    ...{ kind: "choice", name, label, options },
    ...more,
  }),
  chosen: (name: string, label: string, from: ProofKind | "service", more: More = {}): FieldSpec => ({
    ...{ kind: "chosen", name, label, from },
    ...more,
  }),
  list: (
    name: string,
    label: string,
    list: { noun: string; most: number; fields: FieldSpec[] },
    more: More = {},
  ): FieldSpec => ({
    ...{ kind: "list", name, label, ...list },
    ...more,
  }),
  /** A claim of one line stops being a sample once it is rewritten. Anything longer must be vouched for. */
  sample: (endedByEdit = false): FieldSpec => ({
    ...{ kind: "sample", name: "sample", endedByEdit },
    label: "This is sample content. Untick it once it is true of your firm.",
  }),
};

export const optional = { optional: true };
