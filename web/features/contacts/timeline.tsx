import { Milestone } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Link } from "react-router-dom";
import { serviceTitleIn } from "#contracts/site.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { site } from "#web/lib/site.ts";
import { adminManifests, type Happening, type TimelineWording } from "#web/manifests/admin.ts";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { StatusBadge } from "#web/ui/status-badge.tsx";
import { contactApi } from "./contact.tsx";

/** A kind that no feature words is still shown, since it did happen. */
const wordingOf = (kind: Happening["kind"]): TimelineWording =>
  adminManifests.map(({ timeline }) => timeline?.[kind]).find(Boolean) ?? { name: kind, icon: Milestone };

const isScheduled = ({ status, mailAt }: Happening): boolean =>
  status === "waiting" && mailAt !== null && Date.parse(mailAt) > Date.now() + 60_000;

function Item(happening: Happening): ReactNode {
  const { id, kind, title, text, author, startsAt } = happening;
  const status = isScheduled(happening) ? "scheduled" : happening.status;
  const at = happening.mailAt ?? happening.createdAt;
  const { name, icon: Icon, details, fromThem, Body } = wordingOf(kind);
  return (
    <li className="group flex gap-3 text-sm">
      <div className="flex flex-col items-center">
        <span
          className={`grid size-8 place-items-center rounded-full border ${details || fromThem ? "bg-tint text-accent" : "text-muted"}`}
        >
          <Icon size={15} />
        </span>
        <span className="w-px flex-1 bg-line group-last:hidden" />
      </div>
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-1.5 pb-6 group-last:pb-0">
        <div className="flex min-h-8 flex-wrap items-center gap-x-2.5 gap-y-1">
          <h3 className="font-medium">
            {details ? (
              <Link to={details(id)} className="link">
                {name}
              </Link>
            ) : (
              name
            )}
          </h3>
          <StatusBadge status={status} />
          <p className="text-xs text-muted sm:ml-auto">
            {author && `${author} · `}
            {status === "scheduled" && "To be sent "}
            <time dateTime={at}>{longDateTime(at)}</time>
          </p>
        </div>
        {startsAt && (
          <p>
            {status === "pending" ? "Booked for" : "Was booked for"}{" "}
            <time dateTime={startsAt}>{longDateTime(startsAt)}</time>
          </p>
        )}
        {title && <p className="wrap-anywhere">{details ? serviceTitleIn(site(), title, at) : title}</p>}
        {Body ? (
          <Suspense>
            <Body {...happening} />
          </Suspense>
        ) : (
          text && <p className="whitespace-pre-wrap text-muted wrap-anywhere">{text}</p>
        )}
      </div>
    </li>
  );
}

const isSending = (items: Happening[]): boolean =>
  items.some((item) => item.status === "waiting" && !isScheduled(item));

export function Timeline({ id }: { id: string }): ReactNode {
  return (
    <Panel title="Timeline">
      <GrowingList
        source={{
          key: ["timeline", id],
          load: (query) => read(contactApi.timeline.$get({ param: { id }, query })),
        }}
        refreshWhile={isSending}
      >
        {(items) =>
          items.length === 0 ? (
            <p className="text-sm text-muted">Nothing has happened yet.</p>
          ) : (
            <ol>
              {items.map((item) => (
                <Item key={item.id} {...item} />
              ))}
            </ol>
          )
        }
      </GrowingList>
    </Panel>
  );
}
