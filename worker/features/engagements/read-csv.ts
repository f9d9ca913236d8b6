import { type FindingInput, findingSchema, type Severity } from "#contracts/findings.ts";
import { limits } from "#contracts/limits.ts";
import { type CsvRecord, csvText, delimiters, eachRecord } from "#worker/platform/csv-records.ts";
import { Failure } from "#worker/platform/failure.ts";
import { type Scored, scored } from "./score.ts";

type Field = keyof FindingInput;

/** The best name first, since a scanner's export may have several of them. */
const headings: Record<Field, string[]> = {
  title: ["title", "findingtitle", "finding", "vulnerability", "issue", "name"],
  severity: ["severity", "risk", "riskrating", "rating"],
  cvssVector: ["cvssvector", "cvssv4vector", "cvssv31vector", "cvssv3vector", "vector", "cvss"],
  asset: ["asset", "affectedasset", "affectedassets", "affected", "host", "target", "url"],
  description: ["description", "details", "synopsis"],
  advice: ["advice", "recommendation", "recommendations", "remediation", "solution", "mitigation"],
};
const fieldNames = Object.keys(headings) as Field[];

const otherSeverities: Record<string, Severity> = {
  informational: "info",
  information: "info",
  none: "info",
  moderate: "medium",
};

const plain = (heading: string): string => heading.toLowerCase().replace(/[^a-z\d]/g, "");

function columnsIn({ cells }: CsvRecord): Partial<Record<Field, number>> {
  const names = cells.map(plain);
  const found = fieldNames.map((field) => [
    field,
    headings[field].map((name) => names.indexOf(name)).find((at) => at >= 0),
  ]);
  return Object.fromEntries(found.filter(([, at]) => at !== undefined));
}

function isHeader(record: CsvRecord): boolean {
  const { title, severity, cvssVector } = columnsIn(record);
  return title !== undefined && (severity ?? cvssVector) !== undefined;
}

const titlesAbove = 20;

/** Tries each separator, and looks below any title for the row of headings. */
function findTable(text: string): { header: CsvRecord; rows: CsvRecord[] } {
  for (const delimiter of delimiters) {
    let header: CsvRecord | undefined;
    let above = 0;
    const rows: CsvRecord[] = [];
    eachRecord(text, delimiter, (record) => {
      const { cells, line } = record;
      if (cells.length > limits.csvColumns)
        throw new Failure(
          "too_large",
          `A file can have ${limits.csvColumns.toLocaleString("en")} columns, and line ${line} has more.`,
        );
      if (header) {
        // Tables that were pasted one under another repeat their headings.
        if (cells.join() !== header.cells.join()) rows.push(record);
      } else if (isHeader(record)) header = record;
      else above++;
      return above >= titlesAbove || rows.length > limits.findings ? "stop" : undefined;
    });
    if (header) return { header, rows };
  }
  throw new Failure(
    "invalid",
    "No row of headings was found. The file needs a column headed Title, and one headed Severity or CVSS Vector.",
  );
}

async function readRow(header: CsvRecord, { cells, brokenQuotes }: CsvRecord): Promise<Scored> {
  if (brokenQuotes)
    throw new Failure("invalid", "A quotation mark is not closed, or stands inside a quoted cell");
  if (cells.slice(header.cells.length).some(Boolean))
    throw new Failure(
      "invalid",
      "It has more cells than there are headings. Put quotes round any text that holds the separator",
    );
  const columns = columnsIn(header);
  const given = Object.fromEntries(
    fieldNames.map((field) => [field, cells[columns[field] ?? -1]?.replace(/^(N\/A|-)$/i, "")]),
  );
  const severity = given.severity?.toLowerCase();
  const { data, error } = findingSchema.safeParse({
    ...given,
    severity: severity && Object.hasOwn(otherSeverities, severity) ? otherSeverities[severity] : severity,
    // A column headed CVSS often holds the score, from which no vector can be had.
    cvssVector: given.cvssVector?.replace(/^\d+([.,]\d+)?$/, ""),
  });
  if (!data) throw new Failure("invalid", error.issues[0]?.message ?? "It cannot be read");
  return scored(data);
}

const mostNamed = 10;

/** Every row, or a refusal that names the lines to correct. */
export async function readFindingsCsv(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ read: Scored[]; ignoredColumns: string[] }> {
  const { header, rows } = findTable(csvText(bytes).text);
  if (rows.length === 0) throw new Failure("invalid", "The file has headings, but no findings under them.");
  if (rows.length > limits.findings)
    throw new Failure("too_large", `A file can hold ${limits.findings} findings.`);
  const [read, problems]: [Scored[], string[]] = [[], []];
  for (const row of rows) {
    try {
      read.push(await readRow(header, row));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(`Line ${row.line}: ${error.message}.`);
    }
  }
  if (problems.length > 0) {
    const more = problems.length > mostNamed ? [`And ${problems.length - mostNamed} more.`] : [];
    throw new Failure(
      "invalid",
      ["Nothing was imported.", ...problems.slice(0, mostNamed), ...more].join("\n"),
    );
  }
  const used = Object.values(columnsIn(header));
  return { read, ignoredColumns: header.cells.filter((heading, at) => heading && !used.includes(at)) };
}
