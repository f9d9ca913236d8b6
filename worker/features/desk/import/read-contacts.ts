import { legacyEncodings, type Mapping } from "#contracts/contact-import.ts";
import { limits } from "#contracts/limits.ts";
import { csvText, eachRecord } from "#worker/platform/csv-records.ts";
import { Failure } from "#worker/platform/failure.ts";
import { addressesIn, validAddress } from "./addresses.ts";
import { decideColumns } from "./columns.ts";
import { findLayout, type Layout } from "./layout.ts";
import { type Objection, objectionFinder, objectionToAll, unreadableRow } from "./objections.ts";
import { rowReader } from "./read-row.ts";
import { quoted, Remarks } from "./remarks.ts";
import { surveyColumns } from "./survey.ts";

export interface Upload {
  bytes: Uint8Array<ArrayBuffer>;
  fileName?: string;
  mapping?: Mapping | undefined;
}

export interface ListedContact {
  line: number;
  email: string;
  name: string | null;
  company: string | null;
  phone: string | null;
  addedAt: number | null;
  note: string | null;
  objection: Objection | undefined;
}

/** Why a row's cells cannot be matched to the columns. */
function misalignment(cells: string[], { header, holdingAddresses }: Layout): string | undefined {
  if (header && cells.slice(header.cells.length).some(Boolean))
    return "It has more cells than there are headings. Put quotes around any cell that contains the separator.";
  if (!header && cells.filter((cell) => cell.includes("@")).length > holdingAddresses.length)
    return "It has several addresses. Put one on each line.";
  return undefined;
}

/** The first word that depends on the encoding, and its line. */
function firstAccented(text: string): { line: number; word: string } {
  const at = text.search(/\P{ASCII}/u);
  const [before = ""] = /[a-z]*$/i.exec(text.slice(Math.max(0, at - 30), at)) ?? [];
  const [after = ""] = /^[a-z\P{ASCII}]*/iu.exec(text.slice(at, at + 30)) ?? [];
  return { line: text.slice(0, at).split("\n").length, word: before + after };
}

export function readContacts(
  { bytes, fileName, mapping }: Upload,
  attest: boolean,
  whyNotToMail: (email: string) => string | undefined,
) {
  const { text, legacyEncoding } = csvText(bytes, mapping?.encoding);
  const layout = findLayout(text);
  const columns = decideColumns(layout, surveyColumns(text, layout), mapping);
  const readRow = rowReader(columns);
  const objectionIn = objectionFinder(columns, layout.preset);
  const toAll = objectionToAll(columns, layout.preset, fileName);
  const headerLine = layout.header?.line ?? 0;

  const people = new Map<string, ListedContact>();
  // A refusal counts even on a row that is skipped, whether that comes before the person's or after.
  const onSkippedRows = new Map<string, Objection>();
  const [skipped, warnings] = [new Remarks(), new Remarks()];

  if (legacyEncoding && !mapping?.encoding) {
    const { line, word } = firstAccented(text);
    warnings.add(
      line,
      `The file is not UTF-8, so it was read as ${legacyEncodings[legacyEncoding]}. If ${quoted(word)} looks wrong, choose another encoding, or save the file as CSV UTF-8.`,
    );
  }
  if (attest && toAll) warnings.add(headerLine || 1, `No one is subscribed. ${toAll.reason}.`);

  function skip(line: number, reason: string, cells: string[], objection: Objection | undefined): undefined {
    skipped.add(line, reason);
    if (!objection) return;
    for (const cell of cells.filter((cell) => cell.includes("@"))) {
      const address = validAddress(addressesIn(cell)[0]);
      if (address) onSkippedRows.set(address, objection);
    }
  }

  eachRecord(text, layout.delimiter, ({ line, cells }) => {
    if (line <= headerLine) {
      if (cells.join().includes("@")) skipped.add(line, `It is above the headings on line ${headerLine}.`);
      return;
    }
    const misaligned = misalignment(cells, layout);
    if (misaligned) return skip(line, misaligned, cells, unreadableRow);
    const objection = objectionIn(cells);
    const read = readRow(cells);
    if (typeof read === "string") return skip(line, read, cells, objection);

    const { email, name, company, phone, addedAt, note, doubts } = read;
    const barred = whyNotToMail(email);
    if (barred) return void skipped.add(line, barred);
    const earlier = people.get(email);
    if (earlier) {
      earlier.objection ??= objection;
      return void skipped.add(line, `It repeats the address on line ${earlier.line}.`);
    }
    if (people.size === limits.csvContacts) {
      const most = limits.csvContacts.toLocaleString("en");
      throw new Failure("too_large", `A file can hold ${most} contacts. Split this one at line ${line}.`);
    }
    people.set(email, { line, email, name, company, phone, addedAt, note, objection });
    if (attest && objection?.doubtful)
      warnings.add(line, `Not subscribed, because ${quoted(objection.value ?? "")} is neither yes nor no.`);
    for (const doubt of doubts) warnings.add(line, doubt);
  });

  for (const person of people.values()) person.objection ??= onSkippedRows.get(person.email) ?? toAll;
  return { people, skipped, warnings, columns, recognised: layout.preset?.name ?? null, legacyEncoding };
}
