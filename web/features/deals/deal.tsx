import type { InferResponseType } from "hono/client";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { money } from "#contracts/money.ts";
import { api } from "#web/lib/api.ts";
import { SelectField } from "#web/ui/fields.tsx";
export const dealApi = api.admin.deals[":id"];
export type Deal = InferResponseType<typeof dealApi.$get>;

export const clientOf = ({ companyName, contactName }: Deal): string => companyName ?? contactName ?? "";

/** One amount for each currency, since amounts in different ones cannot be added. */
export function byCurrency(totals: { currency: string; amountMinor: number }[]): string[] {
  return [...new Set(totals.map(({ currency }) => currency))].sort().map((currency) =>
    money(
      totals.reduce((sum, one) => sum + (one.currency === currency ? one.amountMinor : 0), 0),
      currency,
    ),
  );
}

export function DealLink({ deal }: { deal: Deal }): ReactNode {
  return (
    <Link
      to={adminPaths.deals(deal.id)}
      className="font-medium wrap-anywhere hover:text-accent hover:underline"
    >
      {deal.title}
    </Link>
  );
}

export function CurrencyField(props: Omit<ComponentProps<typeof SelectField>, "label">): ReactNode {
  return (
    <SelectField label="Currency" {...props}>
      {Intl.supportedValuesOf("currency").map((code) => (
        <option key={code}>{code}</option>
      ))}
    </SelectField>
  );
}
