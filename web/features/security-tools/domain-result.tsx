import { CircleCheck, CircleQuestionMark, CircleX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { findService } from "#web/lib/site.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { checks, type DomainReport, type Finding, reportText, statusWords } from "./domain-report.ts";
import { Result } from "./result.tsx";

const looks = {
  fail: { tone: "danger", Icon: CircleX, tally: "failed" },
  warn: { tone: "warning", Icon: TriangleAlert, tally: "to improve" },
  unknown: { tone: "neutral", Icon: CircleQuestionMark, tally: "unknown" },
  pass: { tone: "accent", Icon: CircleCheck, tally: "passed" },
} as const;

/** Findings quote whatever is typed into a record. As code, it is plain where that starts and ends. */
function withCode(text: string): ReactNode {
  return [...text.matchAll(/"([^"]+)"|[^"]+|"/g)].map(({ 0: words, 1: code, index }) =>
    code ? (
      <code key={index} className="inline-block max-w-full rounded bg-strong/7 px-1 font-mono text-[0.9em]">
        {code}
      </code>
    ) : (
      words
    ),
  );
}

function FindingRow({ check, status, title, detail, fix, records }: Finding): ReactNode {
  const { tone, Icon } = looks[status];
  return (
    <li className="grid break-inside-avoid grid-cols-1 gap-x-10 gap-y-3 p-5 sm:p-7 md:grid-cols-[8rem_minmax(0,1fr)] print:grid-cols-[6rem_minmax(0,1fr)] print:gap-x-4 print:p-4">
      <div className="flex items-center justify-between gap-2 md:flex-col md:items-start md:justify-start print:flex-col print:items-start print:justify-start">
        <p className="font-mono font-medium">{checks[check].name}</p>
        <Badge tone={tone}>
          <Icon size={14} /> {statusWords[status]}
        </Badge>
      </div>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-4 text-small xl:grid-cols-[1.25fr_1fr] print:gap-y-2 print:text-sm">
        <div className="max-w-3xl min-w-0 only:col-span-full">
          <h4 className="text-subheading">{title}</h4>
          <p className="mt-1.5 text-muted">{withCode(detail)}</p>
          {fix && (
            <p className="mt-3 border-l-2 border-accent pl-3.5">
              <strong className="font-semibold">What to do.</strong> {withCode(fix)}
            </p>
          )}
        </div>
        {records.length > 0 && (
          <ul
            aria-label={`${checks[check].name} records seen`}
            className="grid gap-2.5 rounded-lg border bg-sunken p-3.5 font-mono text-xs leading-relaxed wrap-anywhere"
          >
            {records.map(({ name, type, value }) => (
              <li key={name + value}>
                <span className="block text-muted">{`${name} ${type}`}</span> {value}
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}

export function DomainResult({ report, fresh }: { report: DomainReport; fresh: boolean }): ReactNode {
  const { domain, exists, findings } = report;
  const worstFirst = Object.entries(looks)
    .map(([status, { tally }]) => ({ tally, found: findings.filter((each) => each.status === status) }))
    .filter(({ found }) => found.length > 0);
  const tallies = worstFirst.map(({ tally, found }) => `${found.length} ${tally}`);
  return (
    <Result
      title={`Domain check for ${domain}`}
      text={reportText(report)}
      fresh={fresh}
      service={findService("cybersecurity-consulting")?.slug}
    >
      <p className="mt-2 mb-6 text-muted">{tallies.join(", ")}.</p>
      <Notice tone="warning">
        {exists === false &&
          `${domain} does not exist in DNS. Check the spelling before acting on any of this.`}
      </Notice>
      <ul className="card mt-6 divide-y">
        {worstFirst
          .flatMap(({ found }) => found)
          .map((finding) => (
            <FindingRow key={finding.check} {...finding} />
          ))}
      </ul>
    </Result>
  );
}
