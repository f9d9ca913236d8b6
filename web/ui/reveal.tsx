import type { ComponentProps, ReactNode } from "react";

let observer: IntersectionObserver | undefined;

function onCrossing(entries: IntersectionObserverEntry[]): void {
  for (const { target, intersectionRatio } of entries) {
    const waiting = target.hasAttribute("data-reveal");
    if (!waiting && intersectionRatio === 0) {
      target.setAttribute("data-reveal", "waiting");
    } else if (!waiting || intersectionRatio >= 0.1) {
      // What was on screen from the start is left alone.
      if (waiting) target.setAttribute("data-reveal", "shown");
      observer?.unobserve(target);
    }
  }
}

function watch(elements: HTMLElement[]): () => void {
  observer ??= new IntersectionObserver(onCrossing, { threshold: 0.1 });
  for (const element of elements) {
    element.style.setProperty("--reveal-delay", `${element.dataset.fade}ms`);
    observer.observe(element);
  }
  return () => {
    for (const element of elements) observer?.unobserve(element);
  };
}

const revealItself = (element: HTMLElement | null) => watch(element ? [element] : []);

/** A ref for an element that holds HTML which the server drew. */
export const revealWithin = (element: HTMLElement | null) =>
  watch([...(element?.querySelectorAll<HTMLElement>("[data-fade]") ?? [])]);

interface Props extends Pick<ComponentProps<"div">, "className" | "children"> {
  as?: "div" | "li";
  /** Position in a row of items, each of which follows the one before. */
  index?: number;
  staggerMs?: number;
}

/** Fades in once, when a tenth of it is visible. It is never hidden without scripts, or on the first screen. */
export function Reveal({ as: Tag = "div", index = 0, staggerMs = 100, ...props }: Props): ReactNode {
  return <Tag ref={revealItself} data-fade={index * staggerMs} {...props} />;
}
