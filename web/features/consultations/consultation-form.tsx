import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { useOwnDetails } from "#web/features/accounts/use-own-details.ts";
import { CampaignPage, SpamTrap } from "#web/features/leads/hidden-fields.tsx";
import { api, read } from "#web/lib/api.ts";
import { origin } from "#web/lib/origin.ts";
import { findService } from "#web/lib/site.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { usePublicForm } from "#web/lib/use-public-form.ts";
import { ownZone } from "#web/lib/zone.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { DateField } from "#web/ui/date-field.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AttachmentChoice } from "./attachment-choice.tsx";
import { askedService, forgetChoices, pickedTime } from "./consultation-choices.ts";

const loadTimes = () => import("./offered-times.tsx");
const OfferedTimes = lazy(async () => ({ default: (await loadTimes()).OfferedTimes }));
const LinkedConsultant = lazy(async () => ({ default: (await loadTimes()).LinkedConsultant }));

// Loaded with the schema: once the request is stored, nothing may fail and report that it was not.
const loadOutcome = () => import("./consultation-outcome.ts");

export const consultationFailed: Toast = {
  title: "Error",
  description: "There was an issue scheduling your consultation. Please try again.",
};

/** `about` is the service whose page it is on. */
export function ConsultationForm({ posted, about }: { posted?: PlainPostResult; about?: string }): ReactNode {
  const [search] = useSearchParams();
  const [day, setDay] = useState("");
  const picked = pickedTime.use();
  const time = picked.day === day ? picked.startsAt : "";
  // A refusal is about the time that was sent, and not the one picked since.
  const [sentTime, setSentTime] = useState<string | null>(null);
  const asked = askedService.use();
  const [chosenService, setChosenService] = useState<string>();
  // The page's HTML is the same for every personal link, so that one copy serves them all.
  const linked = (useHydrated() && search.get("with")?.slice(0, 100)) || "";
  const [deadLink, setDeadLink] = useState("");
  const linkName = linked === deadLink ? "" : linked;
  const service = findService(
    chosenService ?? posted?.values.service ?? about ?? search.get("service") ?? asked,
  );
  const { formProps, field, problem, outcome, sending } = usePublicForm({
    name: "consultation",
    posted,
    screened: true,
    async loadSchema() {
      const [{ consultationSchema }] = await Promise.all([import("#contracts/leads.ts"), loadOutcome()]);
      return consultationSchema;
    },
    untyped: () => ({ timeZone: ownZone(), origin }),
    failure: consultationFailed,
    earlierArrived:
      "Your earlier try did reach us, without the changes that you have made since. Look in your inbox before you send this as a second request.",
    async send(json, options) {
      setSentTime(json.startsAt);
      const { consultationOutcome } = await loadOutcome();
      const booked = await read(api.consultations.$post({ json }, options));
      forgetChoices();
      return consultationOutcome(json, booked, ownZone());
    },
  });
  useOwnDetails(formProps.ref);
  return (
    <form
      {...formProps}
      onInput={() => {
        formProps.onInput();
        askedService.set(service?.slug ?? "");
      }}
      action={paths.sendConsultation}
      aria-label="Consultation request"
      className="@container grid gap-5"
    >
      {linked && (
        <Suspense>
          <LinkedConsultant linkName={linked} onGone={setDeadLink} />
        </Suspense>
      )}
      <div className="grid gap-5 @md:grid-cols-2">
        <TextField label="Full Name" autoComplete="name" required {...field("name")} />
        <TextField label="Email Address" type="email" autoComplete="email" required {...field("email")} />
        <TextField label="Phone Number" type="tel" autoComplete="tel" optional {...field("phone")} />
        <TextField label="Company" autoComplete="organization" optional {...field("company")} />
      </div>
      <DateField
        label="Preferred Date"
        onChange={setDay}
        freeDays={async () => (await loadTimes()).freeDays(linkName, service?.slug)}
        {...field("preferredDate")}
      />
      {day && (
        <Suspense>
          <OfferedTimes
            linkName={linkName}
            service={service?.slug ?? ""}
            onService={(slug) => {
              setChosenService(slug);
              askedService.set(slug);
            }}
            day={day}
            value={time}
            onChange={(startsAt) => pickedTime.set({ day, startsAt })}
            error={time === sentTime ? field("startsAt").error : undefined}
            whenNone="With no time picked, we will contact you to agree one."
          />
        </Suspense>
      )}
      <input type="hidden" name="startsAt" value={time} />
      <TextArea label="Tell us about your security needs" rows={5} required {...field("message")} />
      <AttachmentChoice />
      <input type="hidden" name="service" value={service?.slug ?? ""} />
      <input type="hidden" name="consultant" value={linkName} />
      <SpamTrap />
      <CampaignPage posted={posted} />
      <Notice tone="failure">{problem}</Notice>
      {outcome && (
        <p className="rounded-lg border border-accent p-3 text-sm">
          <strong className="font-semibold">We have your request.</strong> {outcome.description}
        </p>
      )}
      <SubmitButton sending={sending} busyLabel="Scheduling...">
        Schedule Consultation
      </SubmitButton>
      <p className="text-sm text-muted">
        We use these details only to arrange and follow up your consultation, as our{" "}
        <Link to={paths.privacy} className="link">
          privacy policy
        </Link>{" "}
        explains.{service && ` We will note that you are asking about ${service.title}.`}
      </p>
    </form>
  );
}
