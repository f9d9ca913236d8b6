import { ArrowRight, Printer } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { paths } from "#contracts/paths.ts";
import { type Attachment, offerAttachment } from "#web/features/consultations/attachment.ts";
import { firm } from "#web/lib/site.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";

function printAlone({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
  const result = currentTarget.closest("[data-result]");
  result?.toggleAttribute("data-printing", true);
  addEventListener("afterprint", () => result?.removeAttribute("data-printing"), { once: true });
  print();
}

interface Props extends Attachment {
  /** It was asked for just now, so it takes the focus. One that the visitor came back to does not. */
  fresh: boolean;
  /** The slug that the consultation form is told. */
  service: string | undefined;
  /** Another button for the row at the end. */
  action?: ReactNode;
  children: ReactNode;
}

/** Frames a tool's result, which can be printed, or sent as `text` with a consultation request. */
export function Result({ title, text, fresh, service, action, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!fresh) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [fresh]);

  return (
    <div data-result className="appear mt-12 print:mt-0 print:mb-10">
      <p className="eyebrow mb-2 hidden print:block">
        {firm().name} · {new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}
      </p>
      <h3
        ref={heading}
        tabIndex={-1}
        className="scroll-mt-4 text-2xl font-semibold tracking-tight outline-none"
      >
        {title}
      </h3>
      {children}
      <div className="mt-8 print:hidden">
        <div className="flex flex-col gap-3 sm:flex-row sm:flex-wrap">
          <ButtonLink to={paths.consultation(service)} onClick={() => offerAttachment({ title, text })}>
            Discuss this result <ArrowRight size={18} />
          </ButtonLink>
          <Button variant="secondary" onClick={printAlone}>
            <Printer size={18} /> Print this result
          </Button>
          {action}
        </div>
        <p className="mt-3 text-sm text-muted">
          Discussing it attaches the result to a consultation request. Nothing is sent until you submit that
          form.
        </p>
      </div>
    </div>
  );
}
