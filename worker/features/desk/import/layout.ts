import { limits } from "#contracts/limits.ts";
import { type CsvRecord, delimiters, eachRecord } from "#worker/platform/csv-records.ts";
import { Failure } from "#worker/platform/failure.ts";
import { isAddress } from "./addresses.ts";
import { type KnownHeadings, readHeadings } from "./headings.ts";

export interface Layout extends KnownHeadings {
  delimiter: string;
  /** Absent from a bare list. */
  header: CsvRecord | undefined;
  /** Where no heading names the address: the columns that hold one in the first row that has any. */
  holdingAddresses: number[];
}

const recordsToSearch = 50;

function firstRecords(text: string, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  eachRecord(text, delimiter, (record) => {
    // One more than the limit is enough to refuse the file by.
    records.push({ ...record, cells: record.cells.slice(0, limits.csvColumns + 1) });
    return records.length < recordsToSearch ? undefined : "stop";
  });
  return records;
}

/** Every record that has a heading for the address. */
function byHeading(delimiter: string, records: CsvRecord[]): Layout[] {
  return records
    .filter(({ cells }) => !cells.some(isAddress))
    .map((header) => ({ delimiter, header, ...readHeadings(header.cells), holdingAddresses: [] }))
    .filter(({ readings }) => readings.some((reading) => reading?.use === "email"));
}

/** With no heading that we know, the column is the one that holds addresses. */
function byContent(delimiter: string, records: CsvRecord[]): Layout[] {
  const at = records.findIndex(({ cells }) => cells.some(isAddress));
  const first = records[at];
  if (!first) return [];
  // Rows with no address may lie between, so the headings are the first row that is as full as this one.
  const filled = ({ cells }: CsvRecord): number => cells.filter(Boolean).length;
  const above = records
    .slice(0, at)
    .filter(({ cells }) => cells.length >= first.cells.length && !cells.join().includes("@"));
  const header =
    first.cells.length === 1
      ? above.at(-1)
      : (above.find((row) => filled(row) >= filled(first)) ?? above.at(-1));
  const holdingAddresses = first.cells.flatMap((cell, index) => (isAddress(cell) ? [index] : []));
  const { preset, readings } = readHeadings(header?.cells ?? []);
  readings[holdingAddresses[0] ?? 0] = { use: "email" };
  return [{ delimiter, header, preset, readings, holdingAddresses }];
}

const known = ({ readings, holdingAddresses }: Layout): number =>
  readings.filter(Boolean).length + holdingAddresses.length;

/** Tries each delimiter, since a title above the table misleads a guess made from the first lines' shape. */
export function findLayout(text: string): Layout {
  const readings = delimiters.map((delimiter) => [delimiter, firstRecords(text, delimiter)] as const);
  const best = (find: typeof byHeading) =>
    readings.flatMap((reading) => find(...reading)).sort((a, b) => known(b) - known(a))[0];
  const layout = best(byHeading) ?? best(byContent);
  if (layout) return layout;
  throw new Failure(
    "invalid",
    `No email addresses were found in the first ${recordsToSearch} rows. Put them in a column headed Email.`,
  );
}
