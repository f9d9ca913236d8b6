import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { longDay } from "#contracts/days.ts";
import type { ListQuery } from "#contracts/lists.ts";
import { money } from "#contracts/money.ts";
import { paths } from "#contracts/paths.ts";
import { RecordPanel } from "#web/features/dashboard/record-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import type { DashboardPart } from "#web/manifests/account.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { InvoiceBadge } from "./invoice.tsx";

const invoices = {
  key: ["own invoices"],
  load: (query: ListQuery) => read(api.account.invoices.$get({ query })),
};

type Invoice = Awaited<ReturnType<typeof invoices.load>>["items"][number];

function OwnInvoice(invoice: Invoice): ReactNode {
  const { number, description, status, dueOn, paymentUrl } = invoice;
  return (
    <div className="flex flex-wrap items-center gap-4">
      <div className="grid min-w-0 flex-1 basis-56 gap-1.5">
        <InvoiceBadge {...invoice} />
        <h3 className="font-medium wrap-anywhere">{description ? `${number} · ${description}` : number}</h3>
        <p className="text-sm text-muted">Due date: {longDay(dueOn)}</p>
      </div>
      {status === "due" && paymentUrl && (
        <a
          href={paymentUrl}
          target="_blank"
          rel="noreferrer"
          aria-label={`Pay ${number}`}
          className={buttonClass({ small: true, className: "max-sm:order-1" })}
        >
          Pay <ExternalLink size={15} />
        </a>
      )}
      <p className="text-lg font-semibold tabular-nums">{money(invoice.amountMinor, invoice.currency)}</p>
    </div>
  );
}

const content = (
  <RecordPanel
    title="Payment history"
    action={["View Services", paths.services]}
    source={invoices}
    empty="You have no invoices."
  >
    {(invoice) => <OwnInvoice {...invoice} />}
  </RecordPanel>
);

export const dashboard: DashboardPart = { tab: { name: "Payments", content } };
