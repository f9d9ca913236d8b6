import { expect, test } from "vitest";
import { readFindingsCsv } from "./read-csv.ts";

const read = async (text, encoding = "utf8") => (await readFindingsCsv(Buffer.from(text, encoding))).read;
const vector = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";

test.each([
  ["commas", `Title,Severity,CVSS Vector,Asset\nInjection,,${vector},café\nBanner,Info,,web`],
  [
    "semicolons under a title",
    `Findings, March\r\n\r\nTITLE;Risk;cvss_vector;Host\r\nInjection;;${vector.toLowerCase()};café\r\n;;;\r\nBanner;INFORMATIONAL;N/A;web`,
    "latin1",
  ],
  [
    "tabs in UTF-16",
    `\uFEFFAsset\tFinding\tVector\tRating\ncafé\tInjection\t${vector}\t\nweb\tBanner\t\tNone`,
    "utf16le",
  ],
])("a file with %s gives the same findings", async (_, text, encoding) => {
  expect(await read(text, encoding)).toMatchObject([
    { title: "Injection", severity: "critical", score: 9.8, cvssVector: vector, asset: "café" },
    { title: "Banner", severity: "info", score: null, asset: "web" },
  ]);
});

test("vectors of each version get the scores that FIRST publishes for them", async () => {
  const rows = [
    "a,AV:N/AC:L/Au:N/C:C/I:C/A:C",
    "b,CVSS:3.0/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
    "c,CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N",
  ];
  expect(
    (await read(["Title,Vector", ...rows].join("\n"))).map(({ score, severity }) => `${score} ${severity}`),
  ).toEqual(["10 high", "6.1 medium", "9.3 critical"]);
});

test("a refusal names each line and its cause", async () => {
  await expect(read("Title,Severity,Vector\nA,Dire,\nB,,CVSS:3.1/AV:N\n,Low,\nD,Low,,more")).rejects.toThrow(
    /Line 2: Severity.*\nLine 3: This is not a whole.*\nLine 4: Title.*\nLine 5: It has more cells/,
  );
  await expect(read("Name,Email\nA,a@example.com")).rejects.toThrow("No row of headings");
});

test("repeated headings are left out, and do not hide that a file is over the limit", async () => {
  const tables = (count) => `Title,Severity\n${"A,Low\n".repeat(10)}`.repeat(count);
  expect(await read(tables(50))).toHaveLength(500);
  await expect(read(tables(51))).rejects.toThrow("can hold 500 findings");
  await expect(read(`Title,Severity\nA,Low${",".repeat(2000)}`)).rejects.toThrow("2,000 columns, and line 2");
});
