import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { AcceptPanel, OtherAnswers } from "#web/features/proposals/answers.tsx";
import { AcceptanceRecord, ProposalPaper } from "#web/features/proposals/paper.tsx";
import { api, read } from "#web/lib/api.ts";
import { download } from "#web/lib/download.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { firm } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { EmailLink } from "#web/ui/contact-links.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";

export function Component(): ReactNode {
  const token = useLinkToken();
  const query = useQuery({
    queryKey: ["proposal by link", token],
    queryFn: () => read(api.proposals.$get({ query: { token } })),
    meta: { ofTheLink: true },
  });
  const pdf = useAction({
    run: () => download(api.proposals.pdf.$get({ query: { token } })),
    failure: "The PDF was not downloaded",
  });
  const paper = query.data?.proposal;
  if (!query.data || !paper) {
    return (
      <CardPage title="Your proposal">
        <Loaded query={query}>{({ message }) => <Notice tone="warning">{message}</Notice>}</Loaded>
        {!query.isPending && (
          <p className="text-center text-sm text-muted">
            You can write to us at <EmailLink address={firm().email} />.
          </p>
        )}
      </CardPage>
    );
  }
  const { state, message } = query.data;
  return (
    <>
      <Hero
        eyebrow={paper.revision > 1 ? `Proposal, revision ${paper.revision}` : "Proposal"}
        title={paper.title}
        intro={`Prepared for ${paper.to.client} by ${paper.from.author}.`}
      >
        {state === "sent" && (
          <Button onClick={() => document.querySelector<HTMLElement>("aside input")?.focus()}>
            Go to acceptance
          </Button>
        )}
        <Button variant="secondary" disabled={pdf.isPending} onClick={() => pdf.mutate()}>
          <Download size={18} /> Download the PDF
        </Button>
      </Hero>
      <div className="bg-sunken">
        <div className="wrap grid grid-cols-1 items-start gap-6 py-10 sm:py-14 lg:grid-cols-3">
          <div className="grid grid-cols-1 gap-6 lg:col-span-2">
            <Notice tone={state === "accepted" ? "info" : "warning"}>
              {state === "accepted"
                ? "This proposal has been accepted. We will be in touch to agree the dates."
                : message}
            </Notice>
            <ProposalPaper paper={paper} />
          </div>
          <aside aria-label="Your answer" className="grid grid-cols-1 gap-4 lg:sticky lg:top-24">
            {state === "sent" && <AcceptPanel paper={paper} token={token} />}
            {(state === "sent" || state === "expired") && <OtherAnswers token={token} />}
            <AcceptanceRecord paper={paper} />
          </aside>
        </div>
      </div>
    </>
  );
}
