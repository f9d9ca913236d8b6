import { createHash } from "node:crypto";
import sharp from "sharp";

/** Parts that differ by their number, until they come to `kB`. */
function repeated(kB: number, part: (n: number) => string, opening = ""): string {
  let text = opening;
  for (let n = 0; text.length < kB * 1000; n++) text += part(n);
  return text;
}

const sentence = (n: number): string =>
  `Test ${n} restored the finance share from last night's backup, and found ${(n * 37) % 1000} files missing. `;
const tableHead = "| Id | Control | Owner | Score |\n|---|---|---|--:|\n";
const row = (n: number): string => `| A.${n} | Backups are tested | IT | ${(n * 37) % 1000} |\n`;

/** Markdown of a given size, in the shapes that take different paths through the parser and the typesetter. */
export const shapes = {
  "Sections of prose": (kB) =>
    repeated(
      kB,
      (n) => `## Part ${n}\n\n${sentence(n)}**${sentence(n + 1).trim()}**\n\n${sentence(n + 2)}\n\n`,
    ),
  "One paragraph": (kB) => repeated(kB, sentence),
  "One table": (kB) => repeated(kB, row, tableHead),
  "Many tables": (kB) => repeated(kB, (n) => (n % 10 ? "" : `\n${tableHead}`) + row(n)),
  "A nested task list": (kB) =>
    repeated(kB, (n) => `${"  ".repeat(n % 3)}- [${n % 2 ? "x" : " "}] ${sentence(n)}\n`),
  "Notes and links": (kB) =>
    repeated(kB, (n) => `${sentence(n)}[^${n}]\n\n[^${n}]: [Report ${n}](www.example.com/${n}), page 4.\n\n`),
  "Comments and code spans": (kB) =>
    repeated(kB, (n) => `${sentence(n)}<!-- check ${n} --> \`<!--\`<br>\n\n`),
  "A code block of hashes": (kB) =>
    repeated(kB, (n) => `${createHash("sha256").update(String(n)).digest("hex")}\n`, "```\n"),
} satisfies Record<string, (kB: number) => string>;

/** As many bytes of table, in fewer and longer cells. */
export const wordyTable = (kB: number): string =>
  repeated(kB, (n) => `| A.${n} | ${sentence(n)}| Operations | ${n % 100} |\n`, tableHead);

/** Like a laptop's screenshot: 2880 by 1800, with transparent corners, a shaded ground and rows of small marks. */
export async function screenshot(seed: number): Promise<Uint8Array<ArrayBuffer>> {
  const marks = Array.from({ length: 4000 }, (_, n) => {
    const radius = 3 + ((n * 7919 + seed) % 83) / 10;
    return `<circle cx="${200 + (n % 100) * 25.1}" cy="${100 + Math.floor(n / 100) * 40.3}" r="${radius}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2880" height="1800">
    <linearGradient id="g" y2="1"><stop stop-color="#cdf"/><stop offset="1" stop-color="#fdc"/></linearGradient>
    <rect width="2880" height="1800" rx="60" fill="url(#g)"/>${marks.join("")}</svg>`;
  return new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer());
}
