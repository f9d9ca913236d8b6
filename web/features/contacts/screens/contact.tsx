import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type Contact, contactApi } from "#web/features/contacts/contact.tsx";
import { SubscriptionStatus } from "#web/features/contacts/subscription-status.tsx";
import { Timeline } from "#web/features/contacts/timeline.tsx";
import { ApiError, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { adminManifests, type ContactPanel, type ContactPlace } from "#web/manifests/admin.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { EmailLink, TypedPhone } from "#web/ui/contact-links.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { TwoColumns } from "#web/ui/two-columns.tsx";

type Panels = Record<ContactPlace, ContactPanel[]>;

function ContactScreen({ contact, panels }: { contact: Contact; panels: Panels }): ReactNode {
  const { id, email, phone } = contact;
  return (
    <Screen
      title={contact.name ?? email}
      description={contact.company}
      actions={<Parts of={panels.actions} props={{ contact }} />}
    >
      <Notice tone="warning">
        {contact.doNotContactAt &&
          `Marked do-not-contact on ${longDate(contact.doNotContactAt)}. The site sends them no mail.`}
      </Notice>
      <Parts of={panels.notices} props={{ contact }} />
      {contact.refuserId && (
        <Notice tone="warning">
          This address used to belong to{" "}
          <Link to={adminPaths.contact(contact.refuserId)} className="link">
            someone who asked not to be contacted
          </Link>
          . If this is the same person, merge the two before you write.
        </Notice>
      )}
      <TwoColumns
        side={
          <>
            {" "}
            <Panel title="Details">
              <Facts
                facts={{
                  Email: <EmailLink address={email} />,
                  Phone: phone && <TypedPhone phone={phone} phoneLink={contact.phoneLink} />,
                  Newsletter: <SubscriptionStatus contact={contact} />,
                  Added: longDate(contact.createdAt),
                }}
              />
            </Panel>
            <Parts of={panels.side} props={{ contact }} />
          </>
        }
      >
        <Parts of={panels.main} props={{ contact }} />
        <Timeline id={id} />
      </TwoColumns>
    </Screen>
  );
}

function Gone({ error: { mergedInto } }: { error: ApiError }): ReactNode {
  return (
    <Screen
      title={mergedInto ? "This contact has been merged" : "There is no such contact"}
      description={
        mergedInto
          ? "Its history and its addresses are on the contact that was kept."
          : "It may have been erased."
      }
    >
      <ButtonLink
        replace
        className="w-fit"
        to={mergedInto ? adminPaths.contact(mergedInto) : adminPaths.contacts}
      >
        {mergedInto ? "Open that contact" : "Go to Contacts"}
      </ButtonLink>
    </Screen>
  );
}

function OpenContact({ panels }: { panels: Panels }): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["contact", id],
    queryFn: () => read(contactApi.$get({ param: { id } })),
  });
  // Whatever was fetched earlier, a contact that has gone must not look open to work.
  if (query.error instanceof ApiError && query.error.status === 404) return <Gone error={query.error} />;
  return (
    <Loaded query={query}>{(contact) => <ContactScreen key={id} contact={contact} panels={panels} />}</Loaded>
  );
}

export async function contactRoute() {
  const declared = adminManifests.flatMap(({ contactPanels = [] }) => contactPanels);
  const at = (place: ContactPlace) => loadParts(declared.filter((panel) => panel.place === place));
  const [actions, notices, main, side] = await Promise.all([
    at("actions"),
    at("notices"),
    at("main"),
    at("side"),
  ]);
  return { element: <OpenContact panels={{ actions, notices, main, side }} /> };
}
