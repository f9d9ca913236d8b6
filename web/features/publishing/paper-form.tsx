import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { paperConsent, paperLinkDays } from "#contracts/lead-wording.ts";
import { paths } from "#contracts/paths.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { useOwnDetails } from "#web/features/accounts/use-own-details.ts";
import { CampaignPage } from "#web/features/leads/hidden-fields.tsx";
import { api, read } from "#web/lib/api.ts";
import { unlessSilenced } from "#web/lib/mail-caveat.ts";
import { origin } from "#web/lib/origin.ts";
import { usePublicForm } from "#web/lib/use-public-form.ts";
import { buttonClass, SubmitButton } from "#web/ui/button.tsx";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { Card } from "./publication.ts";

export const paperReady = {
  title: "Your paper is ready",
  description: `We are mailing you its link too, ${unlessSilenced}. It works for ${paperLinkDays} days.`,
};
export const paperFailed = { title: "We could not give you the paper", description: "Please try again." };

export function PaperForm({ paperId, posted }: { paperId?: string; posted?: PlainPostResult }): ReactNode {
  const id = paperId ?? posted?.values.paperId ?? "";
  const [{ url, subscribing }, setGiven] = useState<{ url?: string; subscribing?: boolean }>({});
  const link = useRef<HTMLAnchorElement>(null);
  const { formProps, field, problem, sending } = usePublicForm({
    name: "paper",
    posted,
    screened: true,
    loadSchema: async () => (await import("#contracts/paper-requests.ts")).paperRequestSchema,
    failure: paperFailed,
    untyped: () => ({ origin }),
    async send(json, options) {
      const given = new URL(
        (await read(api.publications[":id"].access.$post({ param: { id }, json }, options))).url,
      );
      setGiven({ url: given.pathname + given.search, subscribing: Boolean(json.newsletter) });
      return { title: paperReady.title };
    },
  });
  useOwnDetails(formProps.ref);
  useEffect(() => {
    if (!url) return;
    link.current?.focus();
    link.current?.click();
  }, [url]);
  if (url) {
    return (
      <div className="grid justify-items-start gap-4">
        <p className="text-muted">
          Your download has begun. {paperReady.description}
          {subscribing && " To start the newsletter, press the link in a second mail."}
        </p>
        <a ref={link} href={url} download className={buttonClass()}>
          <Download size={17} /> Download it again
        </a>
      </div>
    );
  }
  const box = (name: string) => {
    const { defaultValue, ...rest } = field(name);
    return { ...rest, defaultChecked: Boolean(defaultValue) };
  };
  return (
    <form
      {...formProps}
      action={paths.sendPaperRequest}
      noValidate
      aria-label="Whitepaper request"
      className="@container grid gap-5"
    >
      <input type="hidden" name="paperId" value={id} />
      <div className="grid gap-5 @md:grid-cols-2">
        <TextField label="Name" autoComplete="name" required {...field("name")} />
        <TextField label="Email" type="email" autoComplete="email" required {...field("email")} />
      </div>
      <TextField label="Company" autoComplete="organization" optional {...field("company")} />
      <CampaignPage posted={posted} />
      <Checkbox required {...box("consent")}>
        {paperConsent}. See our{" "}
        <Link to={paths.privacy} className="link">
          privacy policy
        </Link>
        .
      </Checkbox>
      <Checkbox {...box("newsletter")}>
        Also send me the newsletter. You will be asked to confirm by email.
      </Checkbox>
      <Notice tone="failure">{problem}</Notice>
      <SubmitButton sending={sending} busyLabel="Sending...">
        Get the PDF
      </SubmitButton>
    </form>
  );
}

export function PaperGate({ paper }: { paper: Card }): ReactNode {
  return (
    <section
      id="get-the-paper"
      aria-label="Get the whole paper"
      className="card group grid grid-cols-1 gap-5 p-6 shadow-card sm:p-8"
    >
      <div>
        <h2 className="text-xl font-semibold tracking-tight">Get the whole paper</h2>
        <p className="mt-1 hidden text-muted group-has-[form]:block">
          That was its opening. Tell us who you are, and the rest is yours at once.
        </p>
      </div>
      <div id="link-expired" className="hidden target:block">
        <Notice tone="warning">
          That link has expired, or was not copied whole. Ask here for a new one.
        </Notice>
      </div>
      <PaperForm key={paper.id} paperId={paper.id} />
    </section>
  );
}
