import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { longDay, longMoment } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import type { api } from "#web/lib/api.ts";
import { Facts } from "#web/ui/facts.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Prose } from "#web/ui/prose.tsx";
export type Paper = NonNullable<InferResponseType<typeof api.proposals.$get>["proposal"]>;

function Prices({ lines, currency, netMinor, taxMinor, totalMinor, taxName, taxPercent }: Paper): ReactNode {
  const price = (minor: number): string => money(minor, currency);
  const sum = (label: string, minor: number, className = "text-muted"): ReactNode => (
    <tr className={className}>
      <th scope="row" className="p-3 text-left font-medium">
        {label}
      </th>
      <td className="p-3 text-right tabular-nums">{price(minor)}</td>
    </tr>
  );
  return (
    <div className="overflow-x-auto rounded-xl border">
      <table aria-label="Price" className="w-full text-small">
        <tbody className="divide-y border-b">
          {lines.map(({ description, quantity, unitMinor, amountMinor }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the lines never move
            <tr key={at}>
              <th scope="row" className="p-3 text-left font-normal wrap-anywhere">
                {description}
                {quantity !== 1 && (
                  <span className="block text-sm text-muted">
                    {quantity} × {price(unitMinor)}
                  </span>
                )}
              </th>
              <td className="p-3 text-right whitespace-nowrap tabular-nums">{price(amountMinor)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot className="bg-sunken">
          {taxPercent > 0 && (
            <>
              {sum("Before tax", netMinor)}
              {sum(`${taxName} at ${taxPercent}%`, taxMinor)}
            </>
          )}
          {sum("Total", totalMinor, "text-lg font-semibold")}
        </tfoot>
      </table>
    </div>
  );
}

/** A proposal as its client reads it. */
export function ProposalPaper({ paper }: { paper: Paper }): ReactNode {
  const { from, to, issuedOn, validUntil, contentHtml, termsHtml } = paper;
  return (
    <article className="card grid min-w-0 grid-cols-1 gap-6 p-5 shadow-card sm:p-8">
      <div className="border-b pb-6 wrap-anywhere">
        <Facts
          facts={{
            For: [...new Set([to.client, to.name])].filter(Boolean).join("\n"),
            From: `${from.name}\n${from.author}`,
            Issued: longDay(issuedOn),
            "Valid until": longDay(validUntil),
          }}
        />
      </div>
      <Prose html={contentHtml} />
      <div className="prose mt-5">
        <h2>Price</h2>
      </div>
      <Prices {...paper} />
      {termsHtml && (
        <>
          <div className="prose mt-5">
            <h2>Terms</h2>
          </div>
          <Prose html={termsHtml} />
        </>
      )}
      <p className="border-t pt-6 text-sm text-muted">
        {from.legalName}, {from.address}
      </p>
    </article>
  );
}

export function AcceptanceRecord({ paper: { acceptance, hash, timeZone } }: { paper: Paper }): ReactNode {
  return (
    acceptance && (
      <Panel
        title="Accepted"
        description="This is a recorded acceptance. It is not a qualified electronic signature."
      >
        <div className="wrap-anywhere *:grid-cols-1">
          <Facts
            facts={{
              By: acceptance.name,
              "By the link sent to": acceptance.email,
              Time: longMoment(acceptance.at, timeZone),
              "Network address": acceptance.address,
              "SHA-256 of this version": <code className="text-xs">{hash}</code>,
            }}
          />
        </div>
      </Panel>
    )
  );
}
