import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dealFields } from "#contracts/deals.ts";
import { stageNames, stages } from "#contracts/desk.ts";
import { inMajorUnits, typedAmount } from "#contracts/money.ts";
import { serviceTitleIn } from "#contracts/site.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { amongCompanies, useCompaniesOf } from "#web/features/companies/company.ts";
import { amongContacts, ColleagueField, serviceNames } from "#web/features/contacts/contact.tsx";
import { api, read } from "#web/lib/api.ts";
import { site } from "#web/lib/site.ts";
import type { SaveForm } from "#web/lib/use-save-form.ts";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { RecordField } from "#web/ui/record-field.tsx";
import { CurrencyField, type Deal, dealApi } from "./deal.tsx";

const dealFormSchema = z.pipe(
  z.object({ ...dealFields, stage: z.enum(stages), amount: z.string() }),
  z.transform(({ amount, ...deal }, context) => {
    const amountMinor = typedAmount(amount, deal.currency, context, ["amount"]);
    if (amountMinor < 0)
      context.issues.push({
        code: "custom",
        message: "Value cannot be below zero",
        path: ["amount"],
        input: amount,
      });
    return { ...deal, amount, amountMinor };
  }),
);
type DealForm = SaveForm<z.input<typeof dealFormSchema>, z.output<typeof dealFormSchema>>;

function DealFields({ form, field }: DealForm): ReactNode {
  const { contactId, companyId, stage, ownerId, service } = form.watch();
  const suggested = useCompaniesOf(contactId ?? "").data?.items[0];
  const suggestion = suggested && !companyId && (
    <button type="button" className="link" onClick={() => form.setValue("companyId", suggested.id)}>
      Use {suggested.name}
    </button>
  );
  return (
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <TextField label="Title" autoComplete="off" className="sm:col-span-2" {...field("title")} />
      <RecordField
        label="Person"
        name="contactId"
        control={form.control}
        among={amongContacts}
        className="sm:col-span-2"
      />
      <RecordField
        label="Company"
        name="companyId"
        control={form.control}
        among={amongCompanies}
        optional
        hint={suggestion}
        className="sm:col-span-2"
      />
      <TextField label="Value before tax" type="number" step="any" {...field("amount")} />
      <CurrencyField {...field("currency")} />
      <SelectField label="Service" {...field("service")}>
        <Options
          options={{
            "": "None",
            ...(service && { [service]: serviceTitleIn(site(), service) }),
            ...serviceNames(),
          }}
        />
      </SelectField>
      <ColleagueField label="Owner" {...field("ownerId")} value={ownerId ?? ""} />
      <SelectField label="Stage" {...field("stage")}>
        <Options options={stageNames} />
      </SelectField>
      <TextField label="Expected on" type="date" optional {...field("expectedOn")} />
      {stage === "lost" && (
        <TextField label="Why it was lost" className="sm:col-span-2" {...field("lostReason")} />
      )}
    </div>
  );
}

/** Changes `deal` if it has an id, and otherwise adds one and opens it. */
export function DealDialog({ deal, onClose }: { deal: Partial<Deal>; onClose: () => void }): ReactNode {
  const { id, amountMinor, stage = "qualified" } = deal;
  const [navigate, user] = [useNavigate(), useSession()];
  // A firm mostly sells in one currency.
  const latest = useQuery({
    queryKey: ["latest deals"],
    queryFn: () => read(api.admin.deals.$get({ query: {} })),
    enabled: !id,
  });
  const currency = deal.currency ?? latest.data?.items[0]?.currency ?? "GBP";
  if (latest.isLoading) return null;
  return (
    <FormDialog
      title={id ? "Edit deal" : "New deal"}
      schema={dealFormSchema}
      defaults={{
        ...{
          title: deal.title ?? "",
          contactId: deal.contactId ?? "",
          companyId: deal.companyId ?? "",
          service: deal.service ?? "",
        },
        ...{ stage, currency, amount: amountMinor ? inMajorUnits(amountMinor, currency) : "" },
        ...{
          ownerId: (id ? deal.ownerId : user?.id) ?? "",
          expectedOn: deal.expectedOn ?? "",
          lostReason: deal.lostReason ?? "",
        },
      }}
      keepAs={`deal:${id ?? `new:${deal.contactId ?? deal.companyId ?? ""}`}`}
      amends
      submitLabel="Save deal"
      failure="The deal was not saved"
      onClose={onClose}
      send={async ({ amount: _, ...json }, { headers, changes: { amount, ...changes }, savedId }) => {
        const known = id ?? savedId;
        const revalued = (amount !== undefined || changes.currency) && {
          amountMinor: json.amountMinor,
          currency: json.currency,
        };
        const saved = await (known
          ? read(dealApi.$patch({ param: { id: known }, json: id ? { ...changes, ...revalued } : json }))
          : read(api.admin.deals.$post({ json }, { headers })));
        if (!id) void navigate(adminPaths.deals(saved.id));
        return { title: "Deal saved" };
      }}
    >
      {(form) => <DealFields {...form} />}
    </FormDialog>
  );
}
