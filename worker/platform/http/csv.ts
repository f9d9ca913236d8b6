import Papa from "papaparse";
import { streamedDownload } from "./download.ts";

// A spreadsheet runs a cell that starts like this; an apostrophe in front makes it text. Text that
// already has one there gets another, so that removing one always gives back the original.
const formula = /^'*[=+\-@\t\r\n]/;

/** A cell's text as it was before `csvDownload` made it safe for a spreadsheet. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell;
}

export const csvLines = (rows: string[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: formula })}\r\n`;

/** RFC 4180, with the byte order mark that Excel needs to read UTF-8. Pages are fetched as it is read. */
export function csvDownload<Row>(
  name: string,
  pages: AsyncIterable<Row[]>,
  columns: Record<string, (row: Row) => string | null>,
  period?: { from: string; to: string },
): Response {
  const cells = Object.values(columns);
  async function* parts(): AsyncGenerator<string> {
    yield `\uFEFF${csvLines([Object.keys(columns)])}`;
    for await (const page of pages)
      yield csvLines(page.map((row) => cells.map((cell) => cell(row) ?? "N/A")));
  }
  return streamedDownload(name, "csv", parts(), period && `${period.from}_to_${period.to}`);
}
