import { dayIn, daysAfter } from "#contracts/days.ts";
import { countsAsOpen, type FindingStatus, type Severity, severities } from "#contracts/findings.ts";

interface Released {
  id: string;
  severity: Severity;
  releasedAt: Date | null;
}

interface Move {
  findingId: string;
  createdAt: Date;
  status: FindingStatus | null;
}

const [fewestPoints, mostPoints] = [7, 12];

/** How many were open at the end of evenly spaced days, from the first release, or a week ago, to today. Each counts at its present severity. */
export function openOverTime(all: Released[], moves: Move[], timeZone: string, now: Date) {
  const movesOf = Map.groupBy(
    moves.toSorted((a, b) => +a.createdAt - +b.createdAt),
    ({ findingId }) => findingId,
  );
  const lives = all.flatMap(({ id, severity, releasedAt }) => {
    if (!releasedAt) return [];
    const steps = [{ createdAt: releasedAt, status: "open" as const }, ...(movesOf.get(id) ?? [])];
    return {
      severity,
      steps: steps.map(({ createdAt, status }) => ({ day: dayIn(timeZone, createdAt), status })),
    };
  });
  const [released] = lives.flatMap(({ steps }) => steps[0]?.day ?? []).sort();
  if (!released) return [];
  const today = dayIn(timeZone, now);
  const first = [released, daysAfter(today, 1 - fewestPoints)].sort()[0] ?? released;
  const span = (Date.parse(today) - Date.parse(first)) / 86_400_000;
  const points = Math.min(span + 1, mostPoints);
  return Array.from({ length: points }, (_, at) => {
    const day = daysAfter(first, Math.round((at * span) / (points - 1)));
    const open = lives.filter(({ steps }) => {
      const status = steps.findLast((step) => step.day <= day)?.status;
      return status && countsAsOpen(status);
    });
    const counts = severities.map((severity) => [
      severity,
      open.filter((one) => one.severity === severity).length,
    ]);
    return { day, open: Object.fromEntries(counts) as Record<Severity, number> };
  });
}
