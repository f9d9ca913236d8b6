// What several blocks are made of.
import { clsx } from "clsx";
import { ArrowRight, ShieldCheck, Siren } from "lucide-react";
import type { ReactNode } from "react";
import { icons } from "#content/drawings.ts";
import type { Block, BlockButton } from "#contracts/blocks.ts";
import type { Picture } from "#contracts/media.ts";
import { paths } from "#contracts/paths.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { useDrawing } from "./drawing.ts";

export const besideHeading = "grid gap-x-16 gap-y-8 lg:grid-cols-[1fr_1.35fr]";

export const isUpright = ({ width, height }: Picture): boolean => (height ?? 0) > (width ?? 0);

export const hasHeading = ({ eyebrow, title, intro }: Block): boolean => Boolean(eyebrow ?? title ?? intro);

export function BlockHeading({ block, children }: { block: Block; children?: ReactNode }): ReactNode {
  const { eyebrow, title, intro } = block;
  if (!hasHeading(block) && !children) return null;
  return (
    <Reveal className="max-w-2xl *:first:mt-0 *:last:mb-0">
      {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
      {title && <h2 className="text-heading">{title}</h2>}
      {intro && <p className="mt-4 text-lead whitespace-pre-line text-muted">{intro}</p>}
      {children && <p className="mt-4 text-lead text-muted">{children}</p>}
    </Reveal>
  );
}

/** With no heading above them, the items' own come straight under the page's. */
export const itemHeading = ({ title }: Block): "h2" | "h3" => (title ? "h3" : "h2");

/** As many across as leaves the last row fullest. */
export function columnsFor(count: number, most: 3 | 4): string {
  if (count === 1) return "lone";
  if (count === 2 || (count === 4 && most === 3)) return "md:grid-cols-2";
  if (count === 3) return "md:grid-cols-3";
  return most === 3 || [5, 6, 9].includes(count)
    ? "sm:grid-cols-2 lg:grid-cols-3"
    : "sm:grid-cols-2 lg:grid-cols-4";
}

interface GridProps {
  count: number;
  most?: 3 | 4;
  className?: string;
  children: ReactNode;
}

export function Grid({ count, most = 3, className = "gap-4", children }: GridProps): ReactNode {
  return (
    <ul className={clsx("grid grid-cols-1 not-first:mt-12", columnsFor(count, most), className)}>
      {children}
    </ul>
  );
}

export function IconTile({ name, large }: { name: string | null; large?: boolean }): ReactNode {
  const Icon = icons.get(name) ?? ShieldCheck;
  return (
    <span className={clsx("icon-tile", large && "size-16 rounded-2xl")}>
      <Icon size={large ? 30 : 22} />
    </span>
  );
}

const variants = { primary: "primary", secondary: "secondary", urgent: "danger" } as const;

/** Draws nothing if it would lead to a page that is not public. */
export function BlockLink({
  label,
  href,
  style,
  className,
}: BlockButton & { className?: string }): ReactNode {
  const { page, destination } = useDrawing();
  const target = destination(href);
  if (!target) return null;
  const to = href === paths.consultation() ? paths.consultation(page.service?.slug) : href;
  return (
    <ButtonLink to={to} variant={variants[style]} className={className}>
      {style === "urgent" && <Siren size={18} />}
      {label}
      {/* Heard out of its place, or by a search engine, such a label says nothing. */}
      {/^((learn|read) )?more$/i.test(label) && target.headline && (
        <span className="sr-only">: {target.headline}</span>
      )}
      {style === "primary" && <ArrowRight size={18} />}
    </ButtonLink>
  );
}

export const Buttons = ({ buttons, className }: { buttons: BlockButton[]; className?: string }): ReactNode =>
  buttons.map((button, index) => <BlockLink key={index} {...button} className={className} />);
