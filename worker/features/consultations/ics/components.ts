import { DeliveryRefused } from "#worker/platform/delivery-errors.ts";

/** All that says when something is. Titles, places and notes are dropped as they arrive. */
const wanted =
  /^(BEGIN|END|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|SEQUENCE|STATUS|TRANSP|ATTENDEE|TZID|TZOFFSETFROM|TZOFFSETTO|X-MICROSOFT-CDO-BUSYSTATUS|X-WR-CALNAME)[:;]/i;

const notACalendar = (): DeliveryRefused =>
  new DeliveryRefused(
    "It is not a calendar file. Use the address that ends in .ics, not that of a web page.",
  );

/** Whole lines, some at a time. */
async function* linesOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines;
  }
  yield [rest];
}

/**
 * The text of each event, zone and name in a calendar. A Worker has 128 MB, and ten years of someone's calendar
 * would not fit in that if it were parsed whole.
 */
export async function* componentsOf(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  let [depth, begun, keeping] = [0, false, false];
  let kept: string[] = [];
  for await (const lines of linesOf(chunks)) {
    for (const raw of lines) {
      const line = raw.endsWith("\r") ? raw.slice(0, -1) : raw;
      if (line === "") continue;
      if (!begun && !/^\s*BEGIN:VCALENDAR/i.test(line)) throw notACalendar();
      if (begun && /^[ \t]/.test(line)) {
        if (keeping) kept.push(`${kept.pop()}${line.slice(1)}`);
        continue;
      }
      if (depth <= 1 && kept.length > 0) {
        yield kept.join("\r\n");
        kept = [];
      }
      if (!begun || /^BEGIN:/i.test(line)) depth++;
      else if (/^END:/i.test(line)) depth--;
      begun = true;
      keeping = wanted.test(line) && !/^(BEGIN|END):VCALENDAR/i.test(line);
      if (keeping) kept.push(line);
    }
  }
  if (!begun) throw notACalendar();
  // Half a calendar would free the times in the other half.
  if (depth !== 0) throw new DeliveryRefused("The file stops before its end.");
}
