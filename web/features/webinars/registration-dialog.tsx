import type { ReactNode } from "react";
import { dayIn, longMoment } from "#contracts/days.ts";
import { registrationSchema } from "#contracts/webinars.ts";
import { useOwnDetails } from "#web/features/accounts/use-own-details.ts";
import { api, read } from "#web/lib/api.ts";
import { download } from "#web/lib/download.ts";
import { unlessSilenced } from "#web/lib/mail-caveat.ts";
import { toast } from "#web/lib/toast.tsx";
import { usePublicForm } from "#web/lib/use-public-form.ts";
import { ownZone } from "#web/lib/zone.ts";
import { DateField } from "#web/ui/date-field.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { FormEnding } from "./form-ending.tsx";
import type { Webinar } from "./webinar.ts";

interface Props {
  webinar: Webinar;
  /** Ends with the calendar file. */
  thenDownload?: boolean;
  onClose: () => void;
}

/** The registration stands whether or not this works, so it never throws. */
function saveCalendarFile(id: string): Promise<void> {
  return download(api.webinars[":id"]["calendar.ics"].$get({ param: { id } })).catch(() => {
    const description = "You are registered. Use the invitation in your confirmation email instead.";
    toast({ title: "The calendar file did not download", description, tone: "failure" });
  });
}

function RegistrationForm({
  webinar,
  thenDownload,
  onClose,
  timeZone,
}: Props & { timeZone: string }): ReactNode {
  const form = usePublicForm({
    name: `webinar:${webinar.id}`,
    screened: true,
    loadSchema: async () => registrationSchema,
    failure: {
      title: "Registration failed",
      description: "There was an issue with your registration. Please try again.",
    },
    untyped: () => ({ timeZone }),
    async send(json, options) {
      const request = { param: { id: webinar.id }, json };
      await read(api.webinars[":id"].registrations.$post(request, options));
      if (thenDownload) await saveCalendarFile(webinar.id);
      onClose();
      return {
        title: "Registration successful",
        description: `You've been registered for the webinar. Check your email for details. We send them ${unlessSilenced}, or have had them three times in a day.`,
      };
    },
  });
  const { formProps, field } = form;
  useOwnDetails(formProps.ref);
  return (
    <form {...formProps} noValidate aria-label="Webinar registration" className="grid gap-4 sm:grid-cols-2">
      {webinar.illustrative && !webinar.hasJoinLink && (
        <div className="col-span-full">
          <Notice>This is a sample webinar. You can register, but it has no join link.</Notice>
        </div>
      )}
      <TextField label="Full Name" autoComplete="name" required {...field("name")} />
      <TextField label="Email" type="email" autoComplete="email" required {...field("email")} />
      <TextField label="Company" autoComplete="organization" required {...field("company")} />
      <TextField label="Job Title" autoComplete="organization-title" required {...field("jobTitle")} />
      <div className="col-span-full">
        <DateField
          label="Reminder Date"
          hint="As well as the reminders a day before and an hour before."
          until={dayIn(timeZone, new Date(webinar.startsAt))}
          {...field("reminderDate")}
        />
      </div>
      <FormEnding
        form={form}
        label={thenDownload ? "Register and Add to Calendar" : "Register"}
        busyLabel="Registering..."
        purpose="run this webinar and write to you about it"
      />
    </form>
  );
}

export default function RegistrationDialog(props: Props): ReactNode {
  const { title, startsAt, minutes } = props.webinar;
  const timeZone = ownZone();
  return (
    <Dialog
      title={`Register for ${title}`}
      description={`${longMoment(startsAt, timeZone)}, ${minutes} minutes`}
      onClose={props.onClose}
    >
      <RegistrationForm {...props} timeZone={timeZone} />
    </Dialog>
  );
}
