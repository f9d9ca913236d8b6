import { clsx } from "clsx";
import type { ReactNode } from "react";
import {
  countsAsOpen,
  type FindingStatus,
  findingEventSchema,
  findingStatusNames,
  movesFrom,
} from "#contracts/findings.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Options, SelectField, TextArea } from "#web/ui/fields.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { type Finding, FindingBadge, SeverityLabel, useFinding } from "./finding.tsx";

const moves: Record<FindingStatus, string> = {
  fixed: "Mark it as fixed",
  retest: "Ask for a retest",
  accepted: "Accept the risk",
  confirmed: "Confirm that it is fixed",
  open: "Reopen it",
};

function AnswerForm({ finding, side }: { finding: Finding; side: Side }): ReactNode {
  const { id, status } = finding;
  const editor = useSaveForm({
    schema: findingEventSchema,
    stored: { status: "", from: "", comment: "" },
    // A client's browser has no key with which to encrypt it.
    keepAs: side === "staff" ? `finding-answer:${id}` : undefined,
    failure: "Your answer was not saved",
    async save(json, { headers }) {
      await read(
        routesOf(side).findings[":id"].events.$post(
          { param: { id }, json: { ...json, from: status } },
          { headers },
        ),
      );
      toast({ title: json.status ? findingStatusNames[json.status] : "Comment added" });
      return undefined;
    },
  });
  const { formProps, field, sending } = editor;
  const offered = movesFrom(status, side).map((to) => [
    to,
    side === "staff" && to === "open" && countsAsOpen(status) ? "It is not fixed: reopen it" : moves[to],
  ]);
  return (
    <form {...formProps} className="grid grid-cols-1 gap-4 border-t pt-5">
      <TextArea label="Comment" hint="Both sides see it." {...field("comment")} />
      <EditNotice of={editor} />
      <div className="flex flex-wrap items-end gap-3">
        <SelectField
          label="Status"
          className="flex-1 basis-56"
          disabled={offered.length === 0}
          {...field("status")}
        >
          <Options
            options={{ "": `Leave it: ${findingStatusNames[status]}`, ...Object.fromEntries(offered) }}
          />
        </SelectField>
        <SubmitButton sending={sending} busyLabel="Saving...">
          Save the answer
        </SubmitButton>
      </div>
    </form>
  );
}

function Body({ finding, side }: { finding: Finding; side: Side }): ReactNode {
  const { cvssVector, events, releasedAt } = finding;
  return (
    <div className="grid grid-cols-1 gap-5 text-sm wrap-anywhere">
      <Facts
        facts={{
          Severity: <SeverityLabel {...finding} />,
          Status: <FindingBadge {...finding} />,
          Asset: finding.asset,
          "CVSS vector": cvssVector && <code className="text-xs">{cvssVector}</code>,
        }}
      />
      {Object.entries({ Description: finding.description, Advice: finding.advice }).map(
        ([heading, text]) =>
          text && (
            <section key={heading}>
              <h3 className="font-semibold">{heading}</h3>
              <p className="mt-1 whitespace-pre-wrap">{text}</p>
            </section>
          ),
      )}
      <ol aria-label="History" className="grid grid-cols-1 gap-2 empty:hidden">
        {events.map(({ id, author, byStaff, status, comment, createdAt }) => (
          <li
            key={id}
            className={clsx("grid grid-cols-1 gap-1 rounded-lg p-3", byStaff ? "bg-tint" : "bg-sunken")}
          >
            <p className="text-xs text-muted">
              {author ?? "A removed account"}
              {byStaff && ` (${firm().shortName})`} · {longDateTime(createdAt)}
            </p>
            {status && (
              <p className="font-medium">{status === "open" ? "Reopened" : findingStatusNames[status]}</p>
            )}
            {comment && <p className="whitespace-pre-wrap">{comment}</p>}
          </li>
        ))}
      </ol>
      {releasedAt && <AnswerForm finding={finding} side={side} />}
    </div>
  );
}

export function FindingDialog({
  id,
  side,
  onClose,
}: {
  id: string;
  side: Side;
  onClose: () => void;
}): ReactNode {
  const query = useFinding(side, id);
  return (
    <Dialog
      title={query.data ? `${query.data.number}. ${query.data.title}` : "Finding"}
      onClose={onClose}
      className="max-h-[90dvh] max-w-3xl wrap-anywhere"
    >
      <Loaded query={query}>{(finding) => <Body finding={finding} side={side} />}</Loaded>
    </Dialog>
  );
}
