// What a proposal and a template have in common. Prices are typed in major units.

import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { UseFormReturn } from "react-hook-form";
import * as z from "zod/mini";
import { version } from "#contracts/fields.ts";
import { limits } from "#contracts/limits.ts";
import { currencyCode, inMajorUnits, money, typedAmount } from "#contracts/money.ts";
import { lineFields, linesOf, type Template, totalsOf, wordingFields } from "#contracts/proposals.ts";
import { CurrencyField } from "#web/features/deals/deal.tsx";
import type { SaveForm } from "#web/lib/use-save-form.ts";
import { Button } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { MarkdownFormField } from "#web/ui/markdown-field.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";

const typedNumber = (schema: z.ZodMiniType<number, number>) =>
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((typed) => Number(typed)),
    ),
    schema,
  );

const pricing = z.object({
  currency: currencyCode,
  taxPercent: typedNumber(wordingFields.taxPercent.def.innerType),
  lines: linesOf(
    z.object({
      description: lineFields.description,
      quantity: typedNumber(lineFields.quantity),
      price: z.string(),
    }),
  ),
});

export const wordingFormFields = { ...wordingFields, ...pricing.shape, version };
type Wording = z.input<z.ZodMiniObject<typeof wordingFormFields>>;

export function inMinorUnits<Values extends z.output<typeof pricing>>(
  { lines, ...values }: Values,
  context: z.core.ParsePayload,
) {
  const priced = lines.map(({ price, ...one }, at) => ({
    ...one,
    unitMinor: typedAmount(price, values.currency, context, ["lines", at, "price"]),
  }));
  return { ...values, lines: priced };
}
const pricedSchema = z.pipe(pricing, z.transform(inMinorUnits));

export const asTyped = ({
  content,
  terms,
  currency,
  taxName,
  taxPercent,
  lines,
}: Omit<Template, "validDays">): Omit<Wording, "version"> => ({
  ...{ content, terms: terms ?? "", currency, taxName: taxName ?? "", taxPercent: String(taxPercent) },
  lines: lines.map(({ description, quantity, unitMinor }) => ({
    description,
    quantity: String(quantity),
    price: unitMinor ? inMajorUnits(unitMinor, currency) : "",
  })),
});

interface Editor {
  form: UseFormReturn<Wording>;
  field: SaveForm<Wording, unknown>["field"];
}

function Lines({ form, field }: Editor): ReactNode {
  const { currency, taxPercent, lines } = form.watch();
  const set = (next: Wording["lines"]): void => {
    form.clearErrors("lines");
    form.setValue("lines", next);
  };
  const { data } = pricedSchema.safeParse({
    currency,
    taxPercent,
    lines: lines.map((one) => ({ ...one, description: "Any" })),
  });
  const totals = data && totalsOf(data);
  const { lines: problem } = form.formState.errors;
  return (
    <Panel title="Price" description="A negative price is a discount.">
      {lines.map((one, at) => (
        <fieldset
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is only its place in the form
          key={at}
          aria-label={`Line ${at + 1}`}
          className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-start gap-3 border-b pb-4 md:grid-cols-[1fr_7rem_10rem_auto]"
        >
          <TextField
            label="Work"
            className="max-md:col-span-3"
            {...field(`lines.${at}.description`)}
            value={one.description}
          />
          <TextField
            label="Quantity"
            type="number"
            step="any"
            {...field(`lines.${at}.quantity`)}
            value={one.quantity}
          />
          <TextField
            label="Price of one"
            type="number"
            step="any"
            {...field(`lines.${at}.price`)}
            value={one.price}
          />
          <Button
            variant="quiet"
            small
            className="mt-7"
            aria-label={`Remove line ${at + 1}`}
            disabled={lines.length === 1}
            onClick={() => set(lines.toSpliced(at, 1))}
          >
            <Trash2 size={16} />
          </Button>
        </fieldset>
      ))}
      <Notice tone="failure">{problem?.message ?? problem?.root?.message}</Notice>
      <Button
        variant="secondary"
        small
        className="justify-self-start"
        disabled={lines.length >= limits.proposalLines}
        onClick={() => set([...lines, { description: "", quantity: "1", price: "" }])}
      >
        <Plus size={16} /> Add a line
      </Button>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <CurrencyField {...field("currency")} />
        <TextField label="Name of the tax" {...field("taxName")} />
        <TextField label="Tax, per cent" type="number" step="any" {...field("taxPercent")} />
      </div>
      <p role="status" className="min-h-7 text-right text-sm text-muted tabular-nums">
        {totals && (
          <>
            {totals.taxMinor !== 0 && `${money(totals.netMinor, currency)} before tax · `}
            <strong className="text-lg font-semibold text-strong">
              Total {money(totals.totalMinor, currency)}
            </strong>
          </>
        )}
      </p>
    </Panel>
  );
}

/** `children` are the form's own fields, which come first. */
export function WordingFields<Input extends Wording, Output>({
  editor,
  hint,
  children,
}: {
  editor: SaveForm<Input, Output>;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  // A form's type does not narrow to some of its fields.
  const shared = editor as unknown as Editor;
  return (
    <>
      <Panel title="The work">
        {children}
        <MarkdownFormField label="Text" name="content" control={shared.form.control} hint={hint} />
      </Panel>
      <Lines {...shared} />
      <Panel title="Terms of the work">
        <MarkdownFormField label="Terms" name="terms" control={shared.form.control} compact />
      </Panel>
    </>
  );
}
