import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { serviceTitleIn } from "#contracts/site.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { site } from "#web/lib/site.ts";
import { adminManifests } from "#web/manifests/admin.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { EmailLink, TypedPhone } from "#web/ui/contact-links.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { StatusBadge } from "#web/ui/status-badge.tsx";
import { AttachedText } from "./attached-text.tsx";
import type { WholeLead } from "./lead.ts";
import { HeldButtons } from "./lead-actions.tsx";

function Details({ lead }: { lead: WholeLead }): ReactNode {
  const { landingPage, referrer, ...tags } = lead.origin ?? {};
  return (
    <div className="grid grid-cols-1 gap-5">
      <Notice tone="warning">{lead.heldReason}</Notice>
      <Facts
        facts={{
          Name: lead.name,
          Email: <EmailLink address={lead.email} />,
          Phone: lead.phone && <TypedPhone phone={lead.phone} phoneLink={lead.phoneLink} />,
          Company: lead.company,
          "Booked for": lead.startsAt && `${longDateTime(lead.startsAt)}, your time`,
          Consultant: lead.consultant,
          "Preferred date": !lead.startsAt && lead.preferredDate && longDay(lead.preferredDate),
          "Their time zone": lead.timeZone,
          Service: lead.service && serviceTitleIn(site(), lead.service, lead.createdAt),
          Status: lead.status && <StatusBadge status={lead.noShow ? "no-show" : lead.status} />,
          Received: longDateTime(lead.createdAt),
          Answered: lead.answeredAt && longDateTime(lead.answeredAt),
          Source: lead.source,
          "Landing page": landingPage,
          Referrer: referrer,
          Campaign: [tags.utmMedium, tags.utmCampaign, tags.utmTerm, tags.utmContent]
            .filter(Boolean)
            .join(" · "),
        }}
      />
      <p className="rounded-lg border bg-sunken p-4 text-small whitespace-pre-wrap">{lead.message}</p>
      {lead.attachment && <AttachedText summary="What they attached" text={lead.attachment} />}
      {lead.consentedAt && (
        <p className="text-xs text-muted">
          Agreed on {longDateTime(lead.consentedAt)}: “{lead.consentWording}”
        </p>
      )}
    </div>
  );
}

function OpenLead({ id, title, onClose }: { id: string; title: string; onClose: () => void }): ReactNode {
  const query = useQuery({
    queryKey: ["lead", id],
    // Its buttons too, so that they appear with it.
    queryFn: () =>
      Promise.all([
        read(api.admin.leads[":id"].$get({ param: { id } })),
        loadParts(adminManifests.flatMap(({ leadActions = [] }) => leadActions)),
      ]),
  });
  const [lead, actions = []] = query.data ?? [];
  const footer = lead?.heldReason ? (
    <HeldButtons lead={lead} onDeleted={onClose} />
  ) : (
    lead?.contactId && (
      <>
        <ButtonLink to={adminPaths.contact(lead.contactId)} variant="secondary" small className="mr-auto">
          Open contact
        </ButtonLink>
        <Parts of={actions} props={{ lead }} />
      </>
    )
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} className="max-h-[90dvh] max-w-3xl">
      <Loaded query={query}>{([lead]) => <Details lead={lead} />}</Loaded>
    </Dialog>
  );
}

/** Shows the lead that the address names, so that a notification mail can link straight to it. */
export function LeadDialog({ title }: { title: string }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const id = search.get("open");
  return (
    id && (
      <OpenLead
        id={id}
        title={title}
        onClose={() =>
          setSearch(
            [...search].filter(([name]) => name !== "open"),
            { replace: true, preventScrollReset: true },
          )
        }
      />
    )
  );
}
