import { CalendarPlus, History, Plus, RotateCcw, ThumbsDown } from "lucide-react";
import { lazy, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { chatFailed, transcriptOf, withoutMarks } from "#contracts/assistant-wording.ts";
import { paths } from "#contracts/paths.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { offerAttachment } from "#web/features/consultations/attachment.ts";
import { failureToast } from "#web/lib/failure-toast.ts";
import { findService, firm } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import {
  conversation,
  type Exchange,
  markUnhelpful,
  resumeFor,
  retry,
  send,
  startAfresh,
} from "./conversation.ts";
import { AssistantSays, ExchangeView } from "./exchange.tsx";
import { QuestionForm } from "./question-form.tsx";

const HistoryDialog = lazy(() => import("./history-dialog.tsx"));

const greeting = (): string =>
  `Hello, I'm the ${firm().shortName} security assistant. Ask me about a risk, a standard, our services or the firm, and I'll answer from what our consultants have written.`;

const suggestions = [
  "What does a penetration test involve?",
  "How do we prepare for ransomware?",
  "A customer wants us to have ISO 27001. Where do we start?",
  "Is Microsoft 365 Copilot safe to switch on?",
];

/** Read out once, when the answer is whole, and not word by word as it streams. */
function announcement(last: Exchange | undefined, busy: boolean): string {
  if (busy) return "The assistant is answering.";
  if (!last?.live) return "";
  if (!last.answer) return `${chatFailed} ${last.failure}`;
  return last.answer.stopped ? "Stopped." : withoutMarks(last.answer.response);
}

function NextSteps({ last, exchanges }: { last: Exchange; exchanges: Exchange[] }): ReactNode {
  // The latest subject that was a service, and not one that was merely listed below another.
  const service = exchanges
    .map(({ answer }) => findService(answer?.sources[0]?.path.slice(1) ?? ""))
    .findLast(Boolean);
  const { id, answer } = last;
  const failed = (error: Error) => toast(failureToast("That was not recorded", error));
  return (
    <div className="mt-4 flex flex-wrap gap-2 sm:pl-11">
      <ButtonLink to={paths.consultation(service?.slug)} variant="secondary" small>
        <CalendarPlus size={16} /> Discuss with a consultant
      </ButtonLink>
      <Button variant="quiet" small onClick={() => retry(last)}>
        <RotateCcw size={16} /> Retry
      </Button>
      {id && answer && !answer.stopped && (
        <Button variant="quiet" small onClick={() => answer.unhelpful || markUnhelpful(id).catch(failed)}>
          <ThumbsDown size={16} className={answer.unhelpful ? "fill-current" : ""} />{" "}
          {answer.unhelpful ? "Marked as unhelpful" : "Not helpful"}
        </Button>
      )}
    </div>
  );
}

/** Any link in the chat that leads to the consultation form offers the transcript there. */
function offerTranscript({ target }: MouseEvent): void {
  const { id, exchanges } = conversation.get();
  if (id && (target as Element).closest("a")?.pathname === paths.consultation())
    offerAttachment({
      title: "Your conversation with the assistant",
      text: transcriptOf(exchanges),
      conversationId: id,
    });
}

/** Keeps the newest question at the top of the log while its answer grows, unless the reader has scrolled. */
function useFollowing(newest: string | undefined) {
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = log.current;
    const last = element?.querySelector<HTMLElement>("[data-newest]");
    if (!newest || !element || !last) return;
    const observer = new ResizeObserver(() => element.scrollTo({ top: last.offsetTop - 16 }));
    observer.observe(last);
    const reading = new AbortController();
    for (const event of ["wheel", "touchmove", "keydown", "pointerdown"])
      element.addEventListener(event, () => observer.disconnect(), { signal: reading.signal, passive: true });
    return () => {
      observer.disconnect();
      reading.abort();
    };
  }, [newest]);
  return log;
}

export function Chat(): ReactNode {
  const user = useSession();
  const viewer = user === null ? null : user?.id;
  const { exchanges, pending } = conversation.use();
  const last = exchanges.at(-1);
  const log = useFollowing(last?.key);
  useEffect(() => {
    // Without it, the chat simply starts empty.
    if (viewer !== undefined) resumeFor(viewer).catch(() => undefined);
  }, [viewer]);
  function newChat(): void {
    startAfresh();
    // The button is about to be disabled, which would drop the focus.
    log.current?.focus({ preventScroll: true });
  }

  return (
    <section
      aria-label="Security assistant"
      className="card flex h-[min(600px,80svh)] min-h-96 flex-col shadow-card"
    >
      <div className="flex min-h-14 items-center gap-1 border-b py-2 pr-2 pl-4 sm:pl-5">
        <h2 className="mr-auto font-semibold">Chat</h2>
        <DialogButton variant="quiet" small dialog={(close) => <HistoryDialog onClose={close} />}>
          <History size={16} /> History
        </DialogButton>
        <Button variant="quiet" small disabled={!last} onClick={newChat}>
          <Plus size={16} /> New chat
        </Button>
      </div>
      <section
        ref={log}
        onClickCapture={offerTranscript}
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="relative grid flex-1 grid-cols-1 content-start gap-6 overflow-y-auto p-4 -outline-offset-2 sm:p-5"
      >
        <AssistantSays>
          <p>{greeting()}</p>
          {!last && (
            <div className="mt-1 flex flex-wrap gap-2 noscript:hidden">
              {suggestions.map((question) => (
                <Button
                  key={question}
                  variant="secondary"
                  small
                  className="py-2 text-left font-normal"
                  onClick={() => send(question)}
                >
                  {question}
                </Button>
              ))}
            </div>
          )}
        </AssistantSays>
        {exchanges.map(({ key, ...exchange }) => (
          <div key={key} data-newest={key === last?.key ? "" : undefined}>
            <ExchangeView {...exchange} />
            {key === last?.key && !pending && <NextSteps last={last} exchanges={exchanges} />}
          </div>
        ))}
      </section>
      <p role="status" className="sr-only">
        {announcement(last, Boolean(pending))}
      </p>
      <QuestionForm pending={pending} />
    </section>
  );
}
