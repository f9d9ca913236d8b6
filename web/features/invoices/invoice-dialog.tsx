import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { invoiceSchema } from "#contracts/invoices.ts";
import { isCurrency, money } from "#contracts/money.ts";
import { amongCompanies } from "#web/features/companies/company.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { RecordField } from "#web/ui/record-field.tsx";
import { type Invoice, invoiceStatusNames } from "./invoice.tsx";

function amountHint(amount: number, typed = ""): string {
  const currency = typed.trim().toUpperCase();
  return Number.isInteger(amount) && isCurrency(currency)
    ? `That is ${money(amount, currency)}.`
    : "Pence or cents: 125000 is 1,250.00.";
}

/** Changes `invoice` if it has an id, and otherwise starts a new one from it. */
export function InvoiceDialog({
  invoice,
  onClose,
}: {
  invoice: Partial<Invoice>;
  onClose: () => void;
}): ReactNode {
  const { id, createdAt: _, ...fields } = invoice;
  return (
    <FormDialog
      title={id ? "Edit invoice" : "New invoice"}
      description="The client sees it on their dashboard once they have verified this address. No mail is sent."
      schema={invoiceSchema}
      defaults={{ currency: "GBP", status: "due", ...fields }}
      keepAs={`invoice:${id ?? `new:${fields.email ?? fields.companyId ?? ""}`}`}
      amends
      submitLabel="Save invoice"
      failure="The invoice was not saved"
      onClose={onClose}
      send={async (json, { headers, changes, savedId }) => {
        const { invoices } = api.admin;
        if (id) await read(invoices[":id"].$patch({ param: { id }, json: changes }, { headers }));
        else if (savedId) await read(invoices[":id"].$put({ param: { id: savedId }, json }, { headers }));
        else await read(invoices.$post({ json }, { headers }));
        return { title: "Invoice saved" };
      }}
    >
      {({ field, form }) => (
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField label="Number" {...field("number")} />
          <TextField label="Client's email" type="email" {...field("email")} />
          <RecordField
            label="Company"
            name="companyId"
            control={form.control}
            among={amongCompanies}
            optional
            className="sm:col-span-2"
          />
          <TextField label="Description" optional className="sm:col-span-2" {...field("description")} />
          <TextField
            label="Amount in minor units"
            type="number"
            hint={amountHint(form.watch("amountMinor"), form.watch("currency"))}
            {...field("amountMinor", { valueAsNumber: true })}
          />
          <TextField label="Currency" autoCapitalize="characters" {...field("currency")} />
          <TextField label="Due date" type="date" {...field("dueOn")} />
          <SelectField label="Status" {...field("status")}>
            <Options options={invoiceStatusNames} />
          </SelectField>
          <TextField
            label="Payment link"
            type="url"
            optional
            className="sm:col-span-2"
            {...field("paymentUrl")}
          />
        </div>
      )}
    </FormDialog>
  );
}

export function NewInvoiceButton({ contact: { email } }: { contact: { email: string } }): ReactNode {
  return (
    <DialogButton
      variant="secondary"
      small
      dialog={(close) => <InvoiceDialog invoice={{ email }} onClose={close} />}
    >
      <Plus size={16} /> New invoice
    </DialogButton>
  );
}
