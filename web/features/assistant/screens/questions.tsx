import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { FaqDialog } from "#web/features/assistant/faq-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

const wide = "w-full max-md:col-span-2 wrap-anywhere";

function MissedQuestions(): ReactNode {
  const dismiss = useAction({
    run: (id: string) => read(api.admin["missed-questions"].dismiss.$post({ json: { id } })),
    success: { title: "Question dismissed" },
    failure: "The question was not dismissed",
  });
  return (
    <PagedList
      noun="questions"
      load={(query) => read(api.admin["missed-questions"].$get({ query }))}
      empty="No questions found."
      columns={[
        {
          heading: "Question",
          className: wide,
          cell: ({ question, given }) => (
            <>
              <p className="font-medium">{question}</p>
              {given && <p className="text-muted">Led to: {given}</p>}
            </>
          ),
        },
        { heading: "Times asked", cell: ({ times }) => times },
        { heading: "Marked unhelpful", cell: ({ unhelpful }) => unhelpful },
        {
          cell: ({ id, question, faq }) => (
            <>
              <DialogButton
                variant="secondary"
                small
                aria-label={`${faq ? "Correct the answer" : "Answer"}: ${question}`}
                dialog={(close) => <FaqDialog faq={{ question, ...faq, settles: id }} onClose={close} />}
              >
                {faq ? "Correct the answer" : "Answer"}
              </DialogButton>
              <ConfirmButton
                variant="quiet"
                small
                aria-label={`Dismiss: ${question}`}
                question="Dismiss this question?"
                consequence="It leaves the list until someone asks it again."
                confirmLabel="Dismiss"
                onConfirm={() => dismiss.mutate(id)}
              >
                Dismiss
              </ConfirmButton>
            </>
          ),
        },
      ]}
    />
  );
}

function Answers(): ReactNode {
  const remove = useAction({
    run: (id: string) => read(api.admin.faqs[":id"].$delete({ param: { id } })),
    success: { title: "Answer deleted" },
    failure: "The answer was not deleted",
  });
  return (
    <PagedList
      inDialog
      noun="answers"
      load={(query) => read(api.admin.faqs.$get({ query }))}
      empty="No answers found."
      columns={[
        {
          heading: "Question and answer",
          className: wide,
          cell: ({ question, answer }) => (
            <>
              <p className="font-medium">{question}</p>
              <p className="line-clamp-2 text-muted">{answer}</p>
            </>
          ),
        },
        {
          cell: (faq) => (
            <EditOrDelete
              name={faq.question}
              dialog={(close) => <FaqDialog faq={faq} onClose={close} />}
              question="Delete this answer?"
              consequence="The assistant and site search will no longer give it."
              onDelete={() => remove.mutate(faq.id)}
            />
          ),
        },
      ]}
    />
  );
}

export function Component(): ReactNode {
  return (
    <Screen
      title="Questions"
      description="What the assistant found nothing for, or answered unhelpfully, most frequent first. You are not shown who asked."
      actions={
        <DialogButton small dialog={(close) => <FaqDialog faq={{}} onClose={close} />}>
          <Plus size={16} /> New answer
        </DialogButton>
      }
    >
      <MissedQuestions />
      <h2 className="mt-10 mb-4 text-subheading">Your FAQ answers</h2>
      <Answers />
    </Screen>
  );
}
