import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { isPastDay } from "#contracts/days.ts";
import { stageNames } from "#contracts/desk.ts";
import { money } from "#contracts/money.ts";
import { api, read } from "#web/lib/api.ts";
import { shortDay } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { Loaded } from "#web/ui/states.tsx";
import { byCurrency, clientOf, type Deal, DealLink } from "./deal.tsx";
import { type MoveDeal, MoveMenu, useMoveDeal } from "./move-deal.tsx";

function Card({
  deal,
  move,
  onDrag,
}: {
  deal: Deal;
  move: MoveDeal;
  onDrag: (deal: Deal | undefined) => void;
}): ReactNode {
  const { expectedOn, stage } = deal;
  const isOpen = stage !== "won" && stage !== "lost";
  return (
    <li
      draggable
      onDragStart={(event) => {
        event.dataTransfer.setData("text/plain", deal.title);
        onDrag(deal);
      }}
      onDragEnd={() => onDrag(undefined)}
      className="card grid cursor-grab grid-cols-1 gap-1 rounded-lg p-3 text-sm"
    >
      <div className="line-clamp-3">
        <DealLink deal={deal} />
      </div>
      <p className="truncate text-muted">{clientOf(deal)}</p>
      {isOpen && expectedOn && (
        <p className={isPastDay(expectedOn, firm().timeZone) ? "text-xs text-danger" : "text-xs text-muted"}>
          Expected {shortDay(expectedOn)}
        </p>
      )}
      <div className="flex items-center justify-between gap-2">
        <p className="min-w-0 font-medium tabular-nums wrap-anywhere">
          {money(deal.amountMinor, deal.currency)}
        </p>
        <MoveMenu deal={deal} move={move} compact />
      </div>
    </li>
  );
}

export function Board({ owner }: { owner: string | undefined }): ReactNode {
  const query = useQuery({
    queryKey: ["board", owner],
    queryFn: () => read(api.admin.deals.board.$get({ query: { owner } })),
    placeholderData: keepPreviousData,
  });
  const { move, dialog } = useMoveDeal();
  const [dragged, setDragged] = useState<Deal>();
  return (
    <Loaded query={query}>
      {({ columns }) => (
        <div className="grid grid-cols-1 gap-2 sm:grid-cols-3 xl:grid-cols-6">
          {columns.map(({ stage, total, totals, items }) => (
            <section
              key={stage}
              aria-label={stageNames[stage]}
              onDragOver={(event) => dragged && event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault();
                if (dragged) move(dragged, stage);
                setDragged(undefined);
              }}
              className={clsx(
                "grid min-w-0 grid-cols-1 content-start gap-2 rounded-xl border p-2 xl:min-h-96",
                dragged && dragged.stage !== stage ? "border-dashed border-accent bg-tint" : "bg-strong/3",
              )}
            >
              <header className="px-1 pt-1 text-sm sm:min-h-16">
                <h2 className="flex justify-between gap-2 font-semibold">
                  {stageNames[stage]}{" "}
                  <span className="font-normal text-muted tabular-nums">{total.toLocaleString("en")}</span>
                </h2>
                {byCurrency(totals).map((amount) => (
                  <p key={amount} className="text-muted tabular-nums wrap-anywhere">
                    {amount}
                  </p>
                ))}
              </header>
              <ul className="grid grid-cols-1 gap-2 empty:hidden">
                {items.map((deal) => (
                  <Card key={deal.id} deal={deal} move={move} onDrag={setDragged} />
                ))}
              </ul>
              {total > items.length && (
                <Link
                  to={`?${new URLSearchParams({ view: "list", stage, owner: owner ?? "" })}`}
                  className="link p-1 text-sm"
                >
                  See all {total.toLocaleString("en")}
                </Link>
              )}
            </section>
          ))}
          {dialog}
        </div>
      )}
    </Loaded>
  );
}
