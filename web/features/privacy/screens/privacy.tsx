import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { privacyRequestSchema } from "#contracts/privacy.ts";
import { RequestButtons } from "#web/features/privacy/request-buttons.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { Button } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

type Summary = InferResponseType<typeof api.admin.privacy.summary.$post>;

function Others({
  others,
  onChoose,
}: {
  others: Summary["others"];
  onChoose: (id: string) => void;
}): ReactNode {
  return (
    <Panel
      title="Contacts who had this address"
      description="Their data is not included above. Choose one only when you know that the request is theirs."
    >
      <Rows
        items={others.map((other) => ({ ...other, id: other.contactId }))}
        empty=""
        row={({ id, name, email, leftAt }) => ({
          main: (
            <Link to={adminPaths.contact(id)} className="link">
              {name ?? email}
            </Link>
          ),
          detail: leftAt
            ? `Had it until ${longDate(leftAt)}. Now at ${email}.`
            : `Staff gave them this address, but an account of its own has confirmed it. Main address: ${email}.`,
          end: (
            <Button variant="secondary" small onClick={() => onChoose(id)}>
              It is their request
            </Button>
          ),
        })}
      />
    </Panel>
  );
}

function Held({ email }: { email: string }): ReactNode {
  const [contactId, setContactId] = useState<string>();
  const query = useQuery({
    queryKey: ["personal data", email, contactId],
    queryFn: () => read(api.admin.privacy.summary.$post({ json: { email, contactId } })),
  });
  const { data } = query;
  const about =
    data?.contactEmail && data.contactEmail !== email
      ? `${email}, and the contact ${data.contactEmail}`
      : email;
  const actions = data && (
    <>
      {contactId && (
        <Button variant="quiet" small onClick={() => setContactId(undefined)}>
          Choose again
        </Button>
      )}
      {(data.held.length > 0 || data.others.length === 0) && (
        <RequestButtons
          email={email}
          contactId={contactId}
          onErased={() => flushSync(() => setContactId(undefined))}
        />
      )}
    </>
  );
  return (
    <>
      <Panel title="What we hold" description={about} actions={actions}>
        <Loaded query={query}>
          {({ held, erasedAt, others }) => (
            <>
              <Notice>
                {erasedAt &&
                  `Erasure of this address was asked for on ${longDate(erasedAt)}, so no import can add it.`}
              </Notice>
              <Rows
                items={held}
                empty={
                  others.length > 0
                    ? "No one has this address now, but someone used to."
                    : "We hold nothing under this address."
                }
                row={({ purpose, total }) => ({ main: purpose, end: total.toLocaleString("en") })}
              />
            </>
          )}
        </Loaded>
      </Panel>
      {data && !contactId && data.others.length > 0 && (
        <Others others={data.others} onChoose={setContactId} />
      )}
    </>
  );
}

export function Component(): ReactNode {
  const [email, setEmail] = useState<string>();
  const { field, formProps } = useApiForm({
    schema: privacyRequestSchema,
    send: async (values) => setEmail(values.email),
    failure: "The address was not looked up",
  });
  return (
    <Screen
      title="Privacy requests"
      description="Export or erase what we hold about anyone who asks, account or not. Check that the request comes from the address, and answer within a month."
    >
      <form {...formProps} className="flex max-w-xl items-start gap-2">
        <TextField
          label="Their email address"
          type="email"
          autoComplete="off"
          className="flex-1"
          {...field("email")}
        />
        <Button type="submit" className="mt-6.5">
          Look up
        </Button>
      </form>
      {email && <Held key={email} email={email} />}
    </Screen>
  );
}
