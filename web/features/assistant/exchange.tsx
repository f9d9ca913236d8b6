import { LoaderCircle, ShieldCheck } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { Link } from "react-router-dom";
import type { Answer } from "#contracts/assistant.ts";
import { chatFailed, secretWarning, withoutMarks } from "#contracts/assistant-wording.ts";
import { emergencyNumber } from "#contracts/firm-wording.ts";
import { incidentSigns } from "#contracts/incident-signs.ts";
import { paths } from "#contracts/paths.ts";
import { firm } from "#web/lib/site.ts";
import { PhoneLink } from "#web/ui/contact-links.tsx";
import { FirstSteps } from "#web/ui/first-steps.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { Exchange } from "./conversation.ts";

export const loadAnswerText = () => import("./answer-text.tsx");
const AnswerText = lazy(loadAnswerText);

export function AssistantSays({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-3">
      <span className="grid size-8 flex-none place-items-center rounded-full bg-tint text-accent max-sm:hidden">
        <ShieldCheck size={17} />
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-3 text-small sm:pt-1">
        <span className="sr-only">The assistant said:</span>
        {children}
      </div>
    </div>
  );
}

function Reply({ response, sources, stopped, mode }: Answer): ReactNode {
  return (
    <>
      <Suspense fallback={<p className="whitespace-pre-wrap">{withoutMarks(response)}</p>}>
        {response && <AnswerText markdown={response} />}
      </Suspense>
      {stopped && <p className="text-sm text-muted">Stopped before the end.</p>}
      {/* A search result is made of links to its sources already. */}
      {mode === "model" && sources.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 text-xs">
          <span className="text-muted">Sources</span>
          {sources.map(({ title, path }) => (
            <Link
              key={path + title}
              to={path}
              className="rounded-2xl border px-3 py-1.5 font-medium hover:border-accent hover:text-accent"
            >
              {title}
            </Link>
          ))}
        </div>
      )}
    </>
  );
}

const emergencyLine = (): ReactNode => (
  <>
    phone us on <PhoneLink number={emergencyNumber(firm())} className="whitespace-nowrap underline" />, or{" "}
    <Link to={paths.emergency.page()} className="underline">
      alert our on-call team
    </Link>
    .
  </>
);

export function ExchangeView({
  question,
  answer,
  failure,
  heldSecret,
  notice,
}: Omit<Exchange, "key">): ReactNode {
  const signs = incidentSigns(question);
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="ml-auto max-w-[85%] rounded-2xl rounded-br-md bg-accent px-4 py-2.5 text-small whitespace-pre-wrap text-on-accent wrap-anywhere">
        <span className="sr-only">You said: </span>
        {question}
      </p>
      <AssistantSays>
        {signs === "likely" && (
          <Notice tone="failure">
            <p className="font-semibold">If this is happening now, {emergencyLine()}</p>
            <FirstSteps className="mt-2 space-y-1.5" />
          </Notice>
        )}
        {signs === "possible" && (
          <p className="text-sm text-muted">If this is a live incident, {emergencyLine()}</p>
        )}
        <Notice tone="warning">{heldSecret && secretWarning}</Notice>
        <Notice>{notice}</Notice>
        {answer ? (
          <Reply {...answer} />
        ) : failure === undefined ? (
          <p className="flex items-center gap-2 text-muted">
            <LoaderCircle size={16} className="animate-spin" /> Looking into it...
          </p>
        ) : (
          <p>
            {chatFailed} <span className="block text-muted">{failure}</span>
          </p>
        )}
      </AssistantSays>
    </div>
  );
}
