import type { ReactNode } from "react";
import { longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { type Invoice, InvoiceBadge } from "./invoice.tsx";
import { InvoiceDialog } from "./invoice-dialog.tsx";
export function CompanyInvoices({ companyId }: { companyId: string }): ReactNode {
  const editing =
    (invoice: Partial<Invoice>) =>
    (close: () => void): ReactNode => <InvoiceDialog invoice={invoice} onClose={close} />;
  return (
    <Panel
      title="Invoices"
      actions={
        <DialogButton variant="secondary" small dialog={editing({ companyId })}>
          New invoice
        </DialogButton>
      }
    >
      <GrowingList
        source={{
          key: ["invoices", companyId],
          load: (query) => read(api.admin.invoices.$get({ query: { ...query, companyId } })),
        }}
      >
        {(items) => (
          <Rows
            items={items}
            empty="None yet."
            row={(invoice) => ({
              main: [invoice.number, invoice.description].filter(Boolean).join(" · "),
              detail: `${money(invoice.amountMinor, invoice.currency)} · Due ${longDay(invoice.dueOn)}`,
              end: (
                <>
                  <InvoiceBadge {...invoice} />
                  <DialogButton
                    variant="quiet"
                    small
                    aria-label={`Edit ${invoice.number}`}
                    dialog={editing(invoice)}
                  >
                    Edit
                  </DialogButton>
                </>
              ),
            })}
          />
        )}
      </GrowingList>
    </Panel>
  );
}
