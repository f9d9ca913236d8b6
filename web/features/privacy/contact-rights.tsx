import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { correctionSchema } from "#contracts/privacy.ts";
import { type Contact, contactApi } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { RequestButtons } from "./request-buttons.tsx";

function CorrectionDialog({ contact, onClose }: { contact: Contact; onClose: () => void }): ReactNode {
  const { id, name, email, phone, company } = contact;
  return (
    <FormDialog
      title="Correct details"
      description="What you change here also changes on every form that they have sent, but not on an account."
      schema={correctionSchema}
      defaults={{ name, email, phone, company }}
      keepAs={`details:${id}`}
      submitLabel="Save details"
      failure="The details were not changed"
      onClose={onClose}
      send={async (_, { changes: json }) => {
        if (Object.keys(json).length === 0) return { title: "Nothing was changed" };
        await read(contactApi.details.$patch({ param: { id }, json }));
        return { title: "Details corrected" };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Name" optional {...field("name")} />
          <TextField
            label="Email"
            type="email"
            hint="A new address replaces this one, whose mailed links end. Their bookings, invoices and unsent mail follow it. A newsletter subscription does not."
            {...field("email")}
          />
          <TextField label="Phone" type="tel" optional {...field("phone")} />
          <TextField label="Company" optional {...field("company")} />
        </>
      )}
    </FormDialog>
  );
}

const marking = {
  mark: {
    label: "Do not contact",
    question: "Stop contacting them?",
    consequence:
      "They are unsubscribed, unsent mail is withdrawn, and the site sends them nothing more: no receipt, invitation or reminder. Mail about their own account still goes.",
  },
  lift: {
    label: "Allow contact",
    question: "Allow contact again?",
    consequence: "Do this only if they have asked. They stay unsubscribed from the newsletter.",
  },
};

export function ContactRights({ contact }: { contact: Contact }): ReactNode {
  const navigate = useNavigate();
  const client = useQueryClient();
  const leave = async () => {
    // In this order, or this screen would fetch the contact again, and fail.
    await navigate(adminPaths.contacts, { replace: true, flushSync: true });
    client.removeQueries({ predicate: ({ queryKey }) => queryKey.includes(contact.id) });
  };
  const doNotContact = contact.doNotContactAt === null;
  const { label, ...wording } = doNotContact ? marking.mark : marking.lift;
  const toggle = useAction({
    run: () => read(contactApi["do-not-contact"].$put({ param: { id: contact.id }, json: { doNotContact } })),
    success: { title: "Contact saved" },
    failure: "The contact was not changed",
  });
  return (
    <Panel
      title="Their rights"
      description="Check that a request comes from their main address before you act on it."
    >
      <div className="grid gap-2 sm:max-xl:grid-cols-4">
        <DialogButton
          variant="secondary"
          small
          dialog={(close) => <CorrectionDialog contact={contact} onClose={close} />}
        >
          Correct details
        </DialogButton>
        <ConfirmButton
          variant="secondary"
          small
          {...wording}
          confirmLabel={label}
          onConfirm={() => toggle.mutate()}
        >
          {label}
        </ConfirmButton>
        <RequestButtons email={contact.email} contactId={contact.id} onErased={leave} />
      </div>
    </Panel>
  );
}
