import { Monitor, Smartphone } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import type { PagePart } from "#contracts/rendered-page.ts";
import { PageParts } from "#web/features/site/page-parts.tsx";
import { Button } from "#web/ui/button.tsx";

const screens = { Desktop: { width: 1280, icon: Monitor }, Phone: { width: 360, icon: Smartphone } };
type ScreenName = keyof typeof screens;

// A document of its own, so that the page's styles answer to its width. It inherits our policy.
const blank = '<!doctype html><html lang="en" data-navigated><title>Preview</title><body></body></html>';

function furnish(inner: Document): HTMLElement {
  for (const sheet of document.querySelectorAll("link[rel=stylesheet], style"))
    inner.head.append(sheet.cloneNode(true));
  inner.documentElement.style.cssText = document.documentElement.style.cssText;
  return inner.body;
}

interface Props {
  parts: PagePart[];
  /** The part to scroll to. */
  shown: number;
  onChoose: (part: number) => void;
  problem: string | undefined;
}

export function LivePreview({ parts, shown, onChoose, problem }: Props): ReactNode {
  const [screen, setScreen] = useState<ScreenName>(() => (innerWidth < 640 ? "Phone" : "Desktop"));
  const [body, setBody] = useState<HTMLElement>();
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  const isDrawn = Boolean(parts[shown]?.html);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another width puts the part elsewhere
  useEffect(() => {
    const top = isDrawn
      ? body?.querySelector(`[data-part="${shown}"]`)?.getBoundingClientRect().top
      : undefined;
    if (top !== undefined) body?.ownerDocument.defaultView?.scrollBy({ top: top - 40 });
  }, [body, shown, isDrawn, screen]);

  useEffect(() => {
    const choose = ({ clientY }: MouseEvent): void => {
      const above = [...(body?.querySelectorAll<HTMLElement>("[data-part]:not(:empty)") ?? [])].findLast(
        (part) => part.getBoundingClientRect().top <= clientY,
      );
      if (above) onChoose(Number(above.dataset.part));
    };
    body?.ownerDocument.addEventListener("click", choose);
    return () => body?.ownerDocument.removeEventListener("click", choose);
  }, [body, onChoose]);

  const { width } = screens[screen];
  const scale = Math.min(1, room.width / width) || 1;
  return (
    <section
      aria-label="Preview"
      className="card flex h-[80dvh] min-w-0 flex-col overflow-hidden rounded-xl xl:sticky xl:top-20 xl:h-[calc(100dvh-6.5rem)]"
    >
      <div className="flex items-center gap-1 border-b p-2 pl-4">
        <h2 className="text-sm font-semibold">Preview</h2>
        <p role="status" className="mr-auto ml-2 truncate text-xs text-danger">
          {problem}
        </p>
        {Object.entries(screens).map(([name, { icon: Icon }]) => (
          <Button
            key={name}
            variant="quiet"
            small
            aria-pressed={name === screen}
            className="aria-pressed:bg-tint aria-pressed:text-accent"
            onClick={() => setScreen(name as ScreenName)}
          >
            <Icon size={16} /> {name}
          </Button>
        ))}
      </div>
      <div ref={stage} className="relative flex-1 overflow-hidden bg-sunken">
        <iframe
          title="The page as it would look"
          srcDoc={blank}
          className="absolute top-0 origin-top-left"
          style={{ width, height: room.height / scale, scale, left: (room.width - width * scale) / 2 }}
          onLoad={({ currentTarget: { contentDocument } }) =>
            contentDocument && setBody(furnish(contentDocument))
          }
        />
      </div>
      {body &&
        createPortal(
          <main inert className="min-h-dvh bg-page">
            <PageParts parts={parts} />
          </main>,
          body,
        )}
    </section>
  );
}
