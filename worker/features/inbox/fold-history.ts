// Where a mail's own words end and the history that it quotes begins. It goes by shape, not by language.
// email-reply-parser would need its native regular expressions to be safe on a stranger's text.

const isQuoted = (line: string): boolean => line.startsWith(">");
const isBlank = (line: string): boolean => line.trim() === "";
const isRule = (line: string): boolean => /^(_{10,}|-{3,}[^-].{0,40}-{3,}|-{10,})\s*$/.test(line);
const isField = (line = ""): boolean => /^\*?[\p{L} ]{1,20}[:：]/u.test(line);

/** Gmail and Apple Mail: a line that ends in a colon, and then quoted lines to the end. */
function quotedTail(lines: string[]): number {
  const signature = lines.findLastIndex((line) => /^-- ?$/.test(line));
  const end = signature > lines.findLastIndex(isQuoted) ? signature : lines.length;
  const own = lines.slice(0, end).findLastIndex((line) => !isQuoted(line) && !isBlank(line));
  if (!lines.slice(own + 1, end).some(isQuoted)) return lines.length;
  if (!/[:：]\s*$/.test(lines[own] ?? "")) return own + 1;
  // Gmail wraps that line. It has a date in it, which "Here is the log:" has not.
  const start =
    own > 1 &&
    !isBlank(lines[own - 1] ?? "") &&
    isBlank(lines[own - 2] ?? "") &&
    /\d{4}/.test(lines[own - 1] ?? "")
      ? own - 1
      : own;
  return /\d{2}/.test(lines[start] ?? "") ? start : own + 1;
}

/** Outlook: From, Sent, To and Subject, under a rule or with an address in the first. Nothing after it is marked. */
function copiedHeader(lines: string[]): number {
  const start = lines.findIndex(
    (line, at) =>
      [0, 1, 2, 3].every((below) => isField(lines[at + below])) &&
      /\d{4}/.test(`${lines[at + 1]}${lines[at + 2]}`) &&
      (line.includes("@") || isRule(lines[at - 1] ?? "")),
  );
  if (start < 0) return lines.length;
  const above = lines.slice(0, start).findLastIndex((line) => !isBlank(line));
  return isRule(lines[above] ?? "") ? above : start;
}

/** Answers between the quoted lines keep those lines in sight, as does a mail that is nothing but history. */
export function foldHistory(whole: string): { text: string; history: string } {
  const lines = whole.split("\n");
  const start = Math.min(quotedTail(lines), copiedHeader(lines));
  const text = lines.slice(0, start).join("\n").trim();
  return text ? { text, history: lines.slice(start).join("\n").trim() } : { text: whole.trim(), history: "" };
}
