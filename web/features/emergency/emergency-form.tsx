import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { emergencyNumber } from "#contracts/firm-wording.ts";
import { paths } from "#contracts/paths.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { useOwnDetails } from "#web/features/accounts/use-own-details.ts";
import { api, read } from "#web/lib/api.ts";
import { keptStore } from "#web/lib/kept-store.ts";
import { firm } from "#web/lib/site.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { usePublicForm } from "#web/lib/use-public-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { CallButton } from "./call-button.tsx";

export const reportReceived = "We have your report";

export const reportFailed = (): Toast => ({
  title: "Your report was not sent",
  description: `Try again, or phone us on ${emergencyNumber(firm())}.`,
});

const reportUnconfirmed = (): Toast => ({
  title: "Your report is not confirmed",
  description: `Do not wait: phone us on ${emergencyNumber(firm())}.`,
});

/** So that someone who has left its status can find it again, and does not report twice. */
const lastReport = keptStore("emergency-report", "");

/** On a phone it would appear at the foot of the screen, under the toast. */
const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "center" });

export function EmergencyForm({ posted }: { posted?: PlainPostResult }): ReactNode {
  const navigate = useNavigate();
  const { formProps, field, problem, sending } = usePublicForm({
    name: "emergency",
    posted,
    loadSchema: async () => (await import("#contracts/emergency.ts")).emergencySchema,
    failure: reportFailed(),
    unconfirmed: reportUnconfirmed(),
    withinMs: 8000,
    async send(json, options) {
      const { id } = await read(api.emergencies.$post({ json }, options));
      lastReport.set(id);
      // In the address, so that it can be opened on another device. In the form's place, which Back would find empty.
      void navigate(paths.emergency.page(id), { replace: true, preventScrollReset: true });
      return { title: reportReceived };
    },
  });
  useOwnDetails(formProps.ref);
  const earlier = lastReport.use();
  return (
    <form
      {...formProps}
      action={paths.emergency.send}
      noValidate
      aria-label="Emergency report"
      className="@container grid gap-5"
    >
      {earlier && (
        <Notice>
          We have the report that you sent earlier.{" "}
          <Link to={paths.emergency.page(earlier)} preventScrollReset className="link">
            Check on it
          </Link>
          , or send another below.
        </Notice>
      )}
      <div className="grid gap-5 @md:grid-cols-2">
        <TextField label="Name" autoComplete="name" required {...field("name")} />
        <TextField label="Phone number" type="tel" autoComplete="tel" required {...field("phone")} />
      </div>
      <TextField
        label="Email"
        type="email"
        autoComplete="email"
        hint="Give a personal address if your work mail may be affected."
        required
        {...field("email")}
      />
      <TextArea
        label="Message"
        rows={4}
        hint="What you have seen, and when it began. One line is enough. Send no passwords."
        required
        {...field("message")}
      />
      {problem && (
        <Notice tone="failure">
          <p ref={bringIntoView} className="font-semibold">
            Your report is not confirmed. Phone us now.
          </p>
          <p className="mt-1 mb-3">{problem}</p>
          <CallButton variant="danger" small />
        </Notice>
      )}
      <SubmitButton sending={sending} busyLabel="Sending...">
        Alert the on-call team
      </SubmitButton>
      <p className="text-xs text-muted">
        We use these details to respond to you, as our{" "}
        <Link to={paths.privacy} className="link">
          privacy policy
        </Link>{" "}
        describes.
      </p>
    </form>
  );
}
