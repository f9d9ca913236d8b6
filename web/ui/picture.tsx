import type { ReactNode } from "react";
import type { Picture } from "#contracts/media.ts";

interface Props {
  picture: Picture;
  /** How wide it is drawn, from which the browser chooses a copy. */
  sizes: string;
  className?: string | undefined;
  /** For one that is in view when the page opens. */
  eager?: boolean;
}

export function Photo({ picture: { alt, ...source }, sizes, className, eager }: Props): ReactNode {
  return (
    <img
      loading={eager ? undefined : "lazy"}
      fetchPriority={eager ? "high" : undefined}
      sizes={source.srcSet && sizes}
      {...source}
      alt={alt}
      className={className}
    />
  );
}
