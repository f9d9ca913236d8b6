import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { EmailLink, TypedPhone } from "#web/ui/contact-links.tsx";
import { Facts } from "#web/ui/facts.tsx";

export type Report = InferResponseType<typeof api.admin.emergencies.$get>["items"][number];

export const refreshMs = 5000;

export function useAcknowledge() {
  return useAction({
    async run(reports: Report[]) {
      await read(api.admin.emergencies.acknowledge.$post({ json: { ids: reports.map(({ id }) => id) } }));
      return reports.length === 1 ? `Phone them now on ${reports[0]?.phone}.` : "Each now expects a call.";
    },
    success: (description) => ({ title: "Acknowledged", description }),
    failure: "Not acknowledged",
  });
}

export function ReportDetails({ report }: { report: Report }): ReactNode {
  const { phone, email, createdAt, contactId, acknowledgedAt, acknowledgedBy, message } = report;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Facts
        facts={{
          Phone: <TypedPhone phone={phone} phoneLink={report.phoneLink} />,
          Email: <EmailLink address={email} />,
          Reported: longDateTime(createdAt),
          Contact: (
            <Link to={adminPaths.contact(contactId)} className="link">
              Timeline and notes
            </Link>
          ),
          Acknowledged:
            acknowledgedAt && `${longDateTime(acknowledgedAt)}, by ${acknowledgedBy ?? "a former colleague"}`,
        }}
      />
      <p className="rounded-lg border bg-sunken p-4 text-small whitespace-pre-wrap wrap-anywhere">
        {message}
      </p>
    </div>
  );
}
