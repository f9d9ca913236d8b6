import { limits } from "#contracts/limits.ts";
import { eachRecord } from "#worker/platform/csv-records.ts";
import { Failure } from "#worker/platform/failure.ts";
import { answerKey, isKnownAnswer } from "./answers.ts";
import { headingKey } from "./headings.ts";
import type { Layout } from "./layout.ts";

interface Tallied {
  /** As it was first written. */
  value: string;
  count: number;
}

/** What a column holds. */
export interface Survey {
  filled: number;
  blank: number;
  samples: string[];
  /** Commonest first, and without the blank. Only short values are counted, and only the first to appear. */
  values: Tallied[];
}

const most = { samples: 3, sampleLength: 80, values: 50, valueLength: 80 };

const newTally = () => ({ filled: 0, samples: [] as string[], values: new Map<string, Tallied>() });

/** Reads the whole file before anything is stored, so that one which is broken part-way imports nothing. */
export function surveyColumns(text: string, { delimiter, header }: Layout): Survey[] {
  const tallies = (header?.cells ?? []).map(newTally);
  let rows = 0;
  eachRecord(text, delimiter, ({ line, cells, brokenQuotes }) => {
    if (brokenQuotes) {
      throw new Failure(
        "invalid",
        `Line ${line} has a quotation mark that does not close at the end of its cell, so the rows after it cannot be told apart. Remove it or close it.`,
      );
    }
    if (cells.length > limits.csvColumns) {
      const limit = limits.csvColumns.toLocaleString("en");
      throw new Failure("too_large", `A file can have ${limit} columns, and line ${line} has more.`);
    }
    // A row with no address, such as a report's footer, says nothing about the people.
    if (line <= (header?.line ?? 0) || !cells.some((cell) => cell.includes("@"))) return;
    rows++;
    while (!header && tallies.length < cells.length) tallies.push(newTally());
    for (const [at, cell] of cells.entries()) {
      const tally = tallies[at];
      const key = tally && cell && answerKey(cell);
      if (!tally || !key) continue;
      tally.filled++;
      const seen = tally.values.get(key);
      if (seen) seen.count++;
      else if (tally.values.size < most.values && cell.length <= most.valueLength)
        tally.values.set(key, { value: cell, count: 1 });
      if (!seen && tally.samples.length < most.samples) tally.samples.push(cell.slice(0, most.sampleLength));
    }
  });
  return tallies.map(({ filled, samples, values }) => ({
    filled,
    blank: rows - filled,
    samples: [...new Set(samples)],
    values: [...values.values()].sort((a, b) => b.count - a.count),
  }));
}

const fewValues = 6;
const writtenAsName = /^(\p{Lu}\S*[ ]){1,}\p{Lu}\S*\p{Ll}\S*$/u;

/** A word or two that is not someone's name, or a short phrase that recurs. A tick or -1 is one too. */
function couldBeStatus({ value, count }: Tallied): boolean {
  if (isKnownAnswer(answerKey(value))) return true;
  if (/@|\d\d|:\/\//.test(value)) return false;
  const words = value.split(/\s+/).length;
  return count > 1 ? words <= 4 : words <= 2 && !writtenAsName.test(value);
}

/**
 * Whether a column that we do not know might say who agreed. This only ever leads to a question:
 * which way round it reads is for staff to say.
 */
export function couldBeConsent(heading: string, { filled, blank, values }: Survey): boolean {
  const key = headingKey(heading.slice(0, 200));
  // Such as "Opt-in time", which tells of a consent but is not its yes or no.
  const isDetail = /(date|time|timestamp|ip|source|edat)$|^date/.test(key);
  if (/unsub|opt(ed)?out|donot|withdr|bounce|suppress|complain/.test(key)) return filled > 0;
  if (/subscri|newsletter|consent|opt(ed)?in|marketing|permission/.test(key))
    return !isDetail && filled + blank > 0;
  const statuses = values.filter(couldBeStatus).slice(0, fewValues);
  return filled > 0 && statuses.reduce((sum, { count }) => sum + count, 0) >= filled / 2;
}
