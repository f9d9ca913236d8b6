import type { Traffic } from "#contracts/reports.ts";
import { countedForms } from "#contracts/visits.ts";
import { type Days, readTotals } from "#worker/features/visits/index.ts";
import type { Dimension } from "#worker/features/visits/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { Period } from "./period.ts";
import { rowName } from "./rows.ts";

const columnsOf: Record<Traffic, Partial<Record<Dimension, string>>> = {
  page: { page: "Views", landing: "Visits that began here" },
  referrer: { referrer: "Visits" },
  campaign: { campaign: "Visits" },
  country: { country: "Visits" },
  device: { device: "Visits" },
  form: { begun: "Begun", sent: "Sent" },
};

function countryName(code: string): string {
  if (code === "T1") return "Tor";
  return (
    (/^[A-Z]{2}$/.test(code) && code !== "XX" && new Intl.DisplayNames("en", { type: "region" }).of(code)) ||
    "Unknown"
  );
}

const namers: Partial<Record<Traffic, (id: string) => string>> = {
  referrer: (host) => host || "None given",
  campaign: (name) => name || "No campaign",
  country: countryName,
  form: (name) => countedForms[name as keyof typeof countedForms] ?? name,
};

/** `now` and `before` have a figure for each column. */
export async function readTraffic(db: Database, by: Traffic, period: Period) {
  const read = (days: Days) =>
    Promise.all(Object.keys(columnsOf[by]).map((of) => readTotals(db, of as Dimension, days)));
  const [now, before] = await Promise.all([read(period), read(period.before)]);
  const ids = new Set([...now, ...before].flatMap((totals) => [...totals.keys()]));
  const rows = [...ids].map((id) => ({
    id,
    name: rowName({ nameOf: namers[by] ?? String }, id),
    now: now.map((totals) => totals.get(id) ?? 0),
    before: before.map((totals) => totals.get(id) ?? 0),
  }));
  return {
    period,
    columns: Object.values(columnsOf[by]),
    rows: rows.sort((a, b) => (b.now[0] ?? 0) - (a.now[0] ?? 0)),
  };
}
