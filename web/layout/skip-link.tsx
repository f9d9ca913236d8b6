import type { MouseEvent, ReactNode } from "react";

/** Following the link would make a new entry in the history, without the token of a mailed link. */
function skip(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById("main")?.focus();
}

export function SkipLink(): ReactNode {
  return (
    // biome-ignore lint/a11y/useValidAnchor: it is a true link, and works with scripts off
    <a
      href="#main"
      onClick={skip}
      className="button button-primary fixed top-2 left-2 z-60 not-focus:-translate-y-20 print:hidden"
    >
      Skip to content
    </a>
  );
}
