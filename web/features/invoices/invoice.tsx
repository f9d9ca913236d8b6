import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { dayIn, longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import type { api } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { Badge } from "#web/ui/badge.tsx";
import { type Column, Stacked } from "#web/ui/data-table.tsx";

export type Invoice = InferResponseType<typeof api.admin.invoices.$get>["items"][number];

export const invoiceStatusNames = { due: "Due", paid: "Paid", void: "Void" };

export function InvoiceBadge({ status, dueOn }: Pick<Invoice, "status" | "dueOn">): ReactNode {
  if (status === "due" && dueOn < dayIn(firm().timeZone)) return <Badge tone="danger">Overdue</Badge>;
  const tones = { due: "warning", paid: "accent", void: "neutral" } as const;
  return <Badge tone={tones[status]}>{invoiceStatusNames[status]}</Badge>;
}

export const invoiceColumns: Column<Invoice>[] = [
  { heading: "Invoice", cell: (invoice) => <Stacked main={invoice.number} detail={invoice.description} /> },
  {
    heading: "Amount",
    className: "tabular-nums",
    cell: (invoice) => money(invoice.amountMinor, invoice.currency),
  },
  { heading: "Due date", cell: (invoice) => longDay(invoice.dueOn) },
  { heading: "Status", cell: (invoice) => <InvoiceBadge {...invoice} /> },
];
