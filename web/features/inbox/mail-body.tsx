import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { MailDetails } from "#contracts/inbox.ts";
import { api, read } from "#web/lib/api.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { Files } from "./files.tsx";

export const useMessage = (id: string) =>
  useQuery({
    queryKey: ["message", id],
    queryFn: () => read(api.admin.messages[":id"].$get({ param: { id } })),
  });

function FoldedText({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useMessage(id)}>
      {({ folded }) => (
        <p className="mt-2 border-l-2 pl-3 whitespace-pre-wrap text-muted wrap-anywhere">{folded}</p>
      )}
    </Loaded>
  );
}

export function Folded({ id }: { id: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit py-1 text-xs text-muted hover:text-strong">
        Quoted history and the rest
      </summary>
      {open && <FoldedText id={id} />}
    </details>
  );
}

interface Props {
  id: string;
  kind: string;
  text: string | null;
  more: object | null;
}

/** On the timeline, under the subject of a reply or of a mail that came in. */
export default function MailBody({ id, kind, text, more }: Props): ReactNode {
  const { sender, writtenTo, others, files, hasFolded, problem } = more as MailDetails;
  const isAnswer = kind === "answer";
  return (
    <>
      <p className="text-xs text-muted wrap-anywhere empty:hidden">
        {[
          sender && `From ${sender}`,
          others.length > 0 && `Cc ${others.join(", ")}`,
          writtenTo === null && "Sorted here by staff",
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {isAnswer && writtenTo && sender !== writtenTo && (
        <Notice tone="warning">
          <span className="wrap-anywhere">This is from another sender. We wrote to {writtenTo}.</span>
        </Notice>
      )}
      <Notice tone="failure">{problem}</Notice>
      {text && (
        <p
          dir="auto"
          className={`whitespace-pre-wrap wrap-anywhere ${isAnswer ? "rounded-lg border bg-sunken p-3" : "text-muted"}`}
        >
          {text}
        </p>
      )}
      <Files files={files} />
      {hasFolded && <Folded id={id} />}
    </>
  );
}
