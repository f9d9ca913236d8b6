import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { SubmitButton } from "./button.tsx";
import { CardPage } from "./card-page.tsx";
import { Notice } from "./notice.tsx";

interface Props {
  title: string;
  intro: string;
  button: string;
  busyLabel: string;
  act: (token: string) => Promise<unknown>;
  done: { title: string; intro: string; next: ReactNode };
  /** What the reader can do when the link fails. */
  otherwise?: ReactNode;
}

/** Mail scanners open every link, so nothing happens until the reader presses the button. */
export function MailedLinkPage({ title, intro, button, busyLabel, act, done, otherwise }: Props): ReactNode {
  const token = useLinkToken();
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: () => act(token) });
  return (
    <CardPage
      title={isSuccess ? done.title : title}
      intro={<span role="status">{isSuccess ? done.intro : intro}</span>}
    >
      {isSuccess ? (
        done.next
      ) : (
        <form
          className="grid gap-5"
          onSubmit={(event) => {
            event.preventDefault();
            mutate();
          }}
        >
          <Notice tone="failure">{error?.message}</Notice>
          <SubmitButton sending={isPending} busyLabel={busyLabel} variant={error ? "secondary" : "primary"}>
            {button}
          </SubmitButton>
        </form>
      )}
      {error && otherwise}
    </CardPage>
  );
}
