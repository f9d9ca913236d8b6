import { type ReactNode, useEffect } from "react";
import { type UseFormReturn, useWatch } from "react-hook-form";
import { Notice } from "#web/ui/notice.tsx";
import { type Conversation, newestOf } from "./conversation.ts";

interface Answer {
  text: string;
  upToLeadId?: string | null | undefined;
}

/** Notes what there was when the writing began, so that what arrives meanwhile is not taken as answered. */
export function NewsNotice({ form, conversation }: { form: unknown; conversation: Conversation }): ReactNode {
  const { control, setValue } = form as UseFormReturn<Answer>;
  const [text, noted] = useWatch({ control, name: ["text", "upToLeadId"] });
  const { newestId, colleague } = conversation;
  const [begun, newest] = [text !== "", newestOf(conversation)];
  useEffect(() => {
    if (begun && !noted) setValue("upToLeadId", newest);
    if (!begun && noted) setValue("upToLeadId", undefined);
  }, [begun, noted, newest, setValue]);
  return (
    <div role="status" className="grid grid-cols-1 gap-2 empty:hidden">
      {noted && colleague && colleague.id > noted && (
        <Notice tone="warning">
          {colleague.name ?? "A colleague"} has answered them since you began. It is on the timeline.
        </Notice>
      )}
      {noted && newestId && newestId > noted && (
        <Notice tone="warning">
          They have written again since you began. That message will still wait, unless{" "}
          <button type="button" className="link" onClick={() => setValue("upToLeadId", newest)}>
            this answers it too
          </button>
          .
        </Notice>
      )}
    </div>
  );
}
