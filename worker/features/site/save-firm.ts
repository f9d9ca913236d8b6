import { subDays } from "date-fns/subDays";
import { subMonths } from "date-fns/subMonths";
import { placeholderName } from "#content/assertions.ts";
import { defaultFirm, grounds } from "#content/firm.ts";
import { accentContrast, leastContrast, readableOn } from "#contracts/contrast.ts";
import { dayIn } from "#contracts/days.ts";
import {
  type Firm,
  ownersFields,
  type Period,
  periodNames,
  periods,
  type RevisedFirm,
} from "#contracts/firm.ts";
import { paths } from "#contracts/paths.ts";
import { can } from "#contracts/permissions.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { loadRecord, overtaken, saveRecord } from "./save-record.ts";
import { showChangeEverywhere } from "./saved-site.ts";

export async function loadFirm(db: Database): Promise<Firm & { version: number; edited: boolean }> {
  const { version, value } = await loadRecord<Firm>(db, "firm");
  return { ...defaultFirm, ...value, version, edited: value !== null };
}

interface Loss {
  period: Period;
  count: number;
}

/** What the cron would delete under each period that is being shortened. */
export function lossesUnder(runtime: Runtime, before: Firm, after: Record<Period, number>): Promise<Loss[]> {
  const shortened = periodNames.filter((period) => after[period] < before[period]);
  return Promise.all(
    shortened.map(async (period) => {
      const cutOff = (period === "idleLeadMonths" ? subMonths : subDays)(new Date(), after[period]);
      const counts = await Promise.all(
        declared(runtime, "olderThan").map((of) => of[period]?.(runtime, cutOff) ?? 0),
      );
      return { period, count: counts.reduce((sum, count) => sum + count, 0) };
    }),
  );
}

type Unsaved = Omit<Firm, "legalChangedOn">;

function checkContrast(before: Firm, after: Unsaved): void {
  for (const field of ["accent", "accentOnLight"] as const) {
    const ratio = accentContrast(after[field], grounds[field]);
    if (ratio >= leastContrast || after[field] === before[field]) continue;
    throw invalidField(
      field,
      `On ${field === "accent" ? "dark" : "light"} ground this colour has a contrast of ${Math.floor(ratio * 10) / 10}, and text needs ${leastContrast}. The nearest that has it is ${readableOn(grounds[field], after[field])}`,
    );
  }
}

/** A firm that has given its name is not left with the placeholder's, or its last, in its header or small print. */
function withOwnNames(before: Firm, firm: Unsaved, user: Save["user"]): Unsaved {
  if (placeholderName.test(firm.name)) return firm;
  const own = (key: "shortName" | "legalName"): string => {
    const repeatsOldName = firm[key] === before[key] && firm[key] === before.name;
    return repeatsOldName || placeholderName.test(firm[key]) ? firm.name : firm[key];
  };
  // For anyone else it stays on the checklist, or a rename would set what only an owner may.
  const legalName = can(user, "legal:write") ? own("legalName") : firm.legalName;
  return { ...firm, shortName: own("shortName"), legalName };
}

/** With `reset`, the record follows its file again, under the same rules. */
export async function saveFirm(save: Save, revised: RevisedFirm, { reset = false } = {}): Promise<void> {
  const { runtime, user } = save;
  const { version, confirmDeletion, ...given } = revised;
  const before = await loadFirm(runtime.db);
  const after = withOwnNames(before, given, user);
  if (before.version !== version) throw overtaken();
  const legalChanges = ownersFields.filter((field) => after[field] !== before[field]);
  if (legalChanges.length > 0 && !can(user, "legal:write"))
    throw new Failure(
      "forbidden",
      "Only an owner can change the legal entity, the retention periods or the counting of visits.",
    );
  // Leads answer our mail at these, and send their privacy requests and security reports there.
  const mailboxes = (["email", "privacyEmail", "securityEmail"] as const).filter(
    (field) => after[field] !== before[field],
  );
  if (mailboxes[0] && !can(user, "inbox:write")) {
    const message = "Only staff can change the firm's email addresses";
    throw new Failure("forbidden", `${message}.`, { fields: { [mailboxes[0]]: message } });
  }
  if (!reset) checkContrast(before, after);

  const losses = (await lossesUnder(runtime, before, after)).filter(({ count }) => count > 0);
  if (losses.length > 0 && !confirmDeletion) {
    const what = losses.map(({ period, count }) => `${count.toLocaleString("en")} of the ${periods[period]}`);
    const message = `The shorter periods would delete ${what.join(" and ")}.`;
    throw new Failure("conflict", `${message} Confirm that, to save them.`, {
      fields: { confirmDeletion: message },
    });
  }

  const legalChangedOn = legalChanges.length > 0 ? dayIn(after.timeZone) : before.legalChangedOn;
  const changedPeriods = periodNames.filter((period) => after[period] !== before[period]);
  const details = Object.fromEntries(changedPeriods.map((period) => [period, after[period]]));
  await saveRecord(
    save,
    "firm",
    { version, value: reset ? null : { ...after, legalChangedOn } },
    changedPeriods.length > 0
      ? [audit(runtime.db, { actorId: user.id, action: "retention.changed", details })]
      : [],
  );
  await showChangeEverywhere(runtime, [
    paths.home,
    paths.contact,
    paths.emergency.page(),
    paths.consultation(),
  ]);
}
