import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { localAnswerSchema, replyTagIn } from "#contracts/inbox.ts";
import { ApiError, api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { NotFound } from "#web/ui/not-found.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";

type Mail = InferResponseType<typeof api.dev.mail.$get>["items"][number];

/** Links to this site can be followed; any other address stays text. */
function withOurLinks(text: string): ReactNode {
  return text.split(/(https?:\/\/\S+)/).map((part) =>
    part.startsWith(`${location.origin}/`) ? (
      <a key={part} href={part} className="link">
        {part}
      </a>
    ) : (
      part
    ),
  );
}

function AnswerDialog({ mail, onClose }: { mail: Mail; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="Answer this mail"
      description="It comes in as it would from the reader's own mail client."
      schema={localAnswerSchema}
      defaults={{ from: mail.to, text: "" }}
      submitLabel="Send answer"
      failure="The answer was not sent"
      onClose={onClose}
      send={async (json) => {
        await read(api.dev.mail[":id"].answer.$post({ param: { id: mail.id }, json }));
        return { title: "Answer sent", description: "It is on their timeline." };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="From" type="email" {...field("from")} />
          <TextArea label="Message" {...field("text")} />
        </>
      )}
    </FormDialog>
  );
}

function OpenMail({ mail, onClose }: { mail: Mail; onClose: () => void }): ReactNode {
  const [answering, setAnswering] = useState(false);
  if (answering) return <AnswerDialog mail={mail} onClose={onClose} />;
  const footer = (
    <>
      <a
        href={api.dev.mail[":id"].html.$path({ param: { id: mail.id } })}
        target="_blank"
        rel="noopener"
        className={buttonClass({ variant: "secondary", small: true })}
      >
        Open the HTML version
      </a>
      {replyTagIn(mail.replyTo ?? "") && (
        <Button small onClick={() => setAnswering(true)}>
          Answer
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={mail.subject} onClose={onClose} className="max-h-[90dvh] max-w-2xl" footer={footer}>
      <Facts
        facts={{
          To: mail.to,
          Cc: mail.cc?.join(", "),
          From: mail.from,
          "Reply-To": mail.replyTo,
          Sent: longDateTime(mail.createdAt),
        }}
      />
      <p className="mt-5 rounded-lg border bg-sunken p-4 text-sm whitespace-pre-wrap wrap-anywhere">
        {withOurLinks(mail.text)}
      </p>
      {mail.attachments?.map(({ filename, contentType, content }) => (
        <a
          key={filename}
          download={filename}
          href={`data:${contentType.replaceAll(" ", "")},${encodeURIComponent(content)}`}
          className="link mt-4 block text-sm"
        >
          {filename}
        </a>
      ))}
      {mail.files?.map(({ key, filename }, at) => (
        <a
          key={key}
          download
          href={api.dev.mail[":id"].files[":number"].$path({ param: { id: mail.id, number: String(at) } })}
          className="link mt-4 block text-sm"
        >
          {filename}
        </a>
      ))}
    </Dialog>
  );
}

export function Component(): ReactNode {
  const [open, setOpen] = useState<Mail>();
  const available = useQuery({
    queryKey: ["mailbox"],
    queryFn: () => read(api.dev.mail.$get({ query: {} })),
  });
  if (available.error instanceof ApiError && available.error.status === 404) return <NotFound />;
  return (
    <>
      <Hero
        eyebrow="Local site"
        title="Mailbox"
        intro="Everything that this site sends arrives here, and none of it leaves your machine. With REPLY_ADDRESS set, you can answer a mail as its reader would."
      />
      <div className="wrap min-h-96 py-12">
        {!available.isPending && (
          <PagedList
            noun="messages"
            load={(query) => read(api.dev.mail.$get({ query }))}
            refreshMs={2000}
            empty="No mail yet. Send an enquiry and it will appear here."
            columns={[
              {
                heading: "Subject",
                cell: (mail) => (
                  <span className="line-clamp-2 font-medium wrap-anywhere">{mail.subject}</span>
                ),
              },
              { heading: "To", cell: (mail) => <Stacked main={mail.to} /> },
              { heading: "Sent", cell: (mail) => longDateTime(mail.createdAt) },
              {
                cell: (mail) => (
                  <Button
                    variant="secondary"
                    small
                    aria-label={`Read: ${mail.subject}`}
                    onClick={() => setOpen(mail)}
                  >
                    Read
                  </Button>
                ),
              },
            ]}
          />
        )}
      </div>
      {open && <OpenMail mail={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
