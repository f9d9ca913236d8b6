import { format } from "date-fns/format";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { ContactLink } from "#web/features/contacts/contact.tsx";
import { WaitingFor } from "#web/features/inbox/waiting-for.tsx";
import type { api } from "#web/lib/api.ts";
import type { Attention } from "#web/lib/attention.ts";
import { Badge } from "#web/ui/badge.tsx";
import { ButtonLink } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";

type Home = InferResponseType<typeof api.admin.home.$get>;

/** What needs a person now. */
export function Waiting({ home, counts }: { home: Home; counts: Attention }): ReactNode {
  const {
    unansweredLeads = 0,
    heldLeads = 0,
    troubledDeliveries = 0,
    teamBounces,
    bookingsWithNoConsultant,
    retests,
  } = counts;
  const tiles: [label: string, total: number, to: string][] = [
    ["Unanswered leads", unansweredLeads, "#unanswered"],
    ["Consultations today", home.consultations.length, adminPaths.consultations()],
    ["Held as spam", heldLeads, adminPaths.held],
    ["Failing mail", troubledDeliveries, adminPaths.deliveries],
  ];
  return (
    <>
      {Boolean(teamBounces) && (
        <Notice tone="warning">
          Team or account mail has bounced.{" "}
          <Link to={adminPaths.status} className="link">
            Status
          </Link>{" "}
          says whose.
        </Notice>
      )}
      {Boolean(bookingsWithNoConsultant) && (
        <Notice tone="warning">
          Bookings in the next seven days that have no consultant: {bookingsWithNoConsultant}. Give them one
          from{" "}
          <Link to={adminPaths.week} className="link">
            Team week
          </Link>
          .
        </Notice>
      )}
      {Boolean(retests) && (
        <Notice tone="warning">
          <Link to={`${adminPaths.engagements()}?status=retest`} className="link">
            Findings that are waiting for a retest
          </Link>
          : {retests}.
        </Notice>
      )}
      <ul className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-6">
        {tiles.map(([label, total, to]) => (
          <li key={label} className="grid">
            <Link
              to={to}
              className="card grid content-between gap-1 rounded-xl p-4 hover:border-accent sm:px-6"
            >
              <span className="text-sm text-muted">{label}</span>{" "}
              <span className={`text-3xl font-semibold tabular-nums ${total === 0 ? "text-muted" : ""}`}>
                {total.toLocaleString("en")}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <div id="unanswered" className="grid grid-cols-1 gap-6 md:grid-cols-2">
        <Panel
          title="Waiting for a reply"
          actions={
            <ButtonLink to={adminPaths.inbox} variant="secondary" small>
              See all
            </ButtonLink>
          }
          description={
            unansweredLeads > home.unanswered.length
              ? `The oldest ${home.unanswered.length}.`
              : "Oldest first."
          }
        >
          <Rows
            items={home.unanswered}
            empty="Every lead has had an answer."
            row={({ contactId, name, kind, company, again, waitingSince }) => ({
              main: <ContactLink id={contactId}>{name}</ContactLink>,
              detail: [
                again ? "In a conversation" : kind === "enquiry" ? "Enquiry" : "Consultation request",
                company,
              ]
                .filter(Boolean)
                .join(" · "),
              end: <WaitingFor since={waitingSince} />,
            })}
          />
        </Panel>
        <div className="grid grid-cols-1 gap-6">
          <Panel title="Today's consultations">
            <Rows
              items={home.consultations}
              empty="None is booked for today."
              row={({ contactId, name, company, status, startsAt, consultant }) => ({
                main: <ContactLink id={contactId}>{name}</ContactLink>,
                detail: [company, consultant && `With ${consultant}`].filter(Boolean).join(" · "),
                end: (
                  <Badge tone={status === "completed" ? "neutral" : "accent"}>
                    {status === "completed" && "Completed · "}
                    {status === "cancelled" && "No-show · "}
                    {format(startsAt, "HH:mm")}
                  </Badge>
                ),
              })}
            />
          </Panel>
          <Panel
            title="Follow-ups due"
            description={home.moreFollowUps ? `The oldest ${home.followUps.length}.` : undefined}
          >
            <Rows
              items={home.followUps}
              empty="None is due."
              row={({ id, name, email, followUpOn }) => ({
                main: <ContactLink id={id}>{name ?? email}</ContactLink>,
                end: followUpOn && <span className="text-muted">{longDay(followUpOn)}</span>,
              })}
            />
          </Panel>
        </div>
      </div>
    </>
  );
}
