import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import type { LegacyEncoding } from "#contracts/contact-import.ts";
import { Failure } from "./failure.ts";
import { withoutFormulaGuard } from "./http/csv.ts";

export const delimiters = [",", ";", "\t", "|"];

export interface CsvRecord {
  /** Where it starts, counted as a text editor does. */
  line: number;
  cells: string[];
  brokenQuotes: boolean;
}

/** A byte order mark decides. Without one, what is not UTF-8 is in `fallback`, and the answer says so. */
export function csvText(bytes: Uint8Array<ArrayBuffer>, fallback: LegacyEncoding = "windows-1252") {
  const legacyEncoding = getBOMEncoding(bytes) || isUtf8(bytes) ? null : fallback;
  const text = legacyHookDecode(bytes, legacyEncoding ?? "utf-8");
  if (text.includes("\0")) {
    throw new Failure(
      "invalid",
      "This is not CSV text that we can read. Open it in your spreadsheet, save it as CSV UTF-8, and choose that file.",
    );
  }
  if (!text.trim()) throw new Failure("invalid", "The file is empty.");
  // Excel's hint of the separator is blanked and not removed, so that lines keep their numbers.
  return { text: text.replace(/\r\n?/g, "\n").replace(/^"?sep=."?(?=\n)/i, ""), legacyEncoding };
}

/** Quotes that are still there followed a space, as in a file typed by hand. */
const tidy = (cell: string): string =>
  withoutFormulaGuard(
    cell
      .replace(/[\u200B\uFEFF]/g, "")
      .trim()
      .replace(/^"([^"]*)"$/, "$1"),
  ).trim();

/** Visits each record that is not blank, until told to stop. None is kept, so a large file takes little memory. */
export function eachRecord(
  text: string,
  delimiter: string,
  visit: (record: CsvRecord) => "stop" | undefined,
): void {
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const record = { line, cells: data.map(tidy), brokenQuotes: errors.length > 0 };
      for (; start < meta.cursor; start++) if (text[start] === "\n") line++;
      if ((record.brokenQuotes || record.cells.some(Boolean)) && visit(record) === "stop") parser.abort();
    },
  });
}
