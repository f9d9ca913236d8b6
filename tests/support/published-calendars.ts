// Made-up calendars, laid out as each vendor publishes them. London's clocks go forward on 30 March 2031.

export const calendarOf = (...parts) =>
  ["BEGIN:VCALENDAR", "VERSION:2.0", ...parts, "END:VCALENDAR", ""].join("\n").replaceAll("\n", "\r\n");

export const eventOf = (...lines) =>
  [
    "BEGIN:VEVENT",
    ...lines,
    ...(lines.some((line) => line.startsWith("UID")) ? [] : [`UID:${crypto.randomUUID()}`]),
    "END:VEVENT",
  ].join("\n");

const utc = (time) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");

export const meeting = (start, minutes = 30, ...lines) =>
  eventOf(`DTSTART:${utc(start)}`, `DTEND:${utc(+new Date(start) + minutes * 60_000)}`, ...lines);

const googleEvent = (uid, ...lines) =>
  eventOf(
    ...lines,
    "DTSTAMP:20310320T101500Z",
    `UID:${uid}@google.com`,
    "CREATED:20300101T090000Z",
    "LOCATION:",
  );

export const google = calendarOf(
  `PRODID:-//Google Inc//Google Calendar 70.9054//EN
CALSCALE:GREGORIAN
METHOD:PUBLISH
X-WR-CALNAME:sample.consultant@gmail.example
X-WR-TIMEZONE:Europe/London
BEGIN:VTIMEZONE
TZID:Europe/London
X-LIC-LOCATION:Europe/London
BEGIN:DAYLIGHT
TZOFFSETFROM:+0000
TZOFFSETTO:+0100
TZNAME:BST
DTSTART:19700329T010000
RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU
END:DAYLIGHT
BEGIN:STANDARD
TZOFFSETFROM:+0100
TZOFFSETTO:+0000
TZNAME:GMT
DTSTART:19701025T020000
RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU
END:STANDARD
END:VTIMEZONE`,
  // A moved occurrence may come before its series.
  googleEvent(
    "standup",
    "DTSTART;TZID=Europe/London:20310402T150000",
    "DTEND;TZID=Europe/London:20310402T153000",
    "RECURRENCE-ID;TZID=Europe/London:20310402T093000",
    "SEQUENCE:1",
    "SUMMARY:Stand-up",
  ),
  googleEvent(
    "standup",
    "DTSTART;TZID=Europe/London:20240101T093000",
    "DTEND;TZID=Europe/London:20240101T100000",
    "RRULE:FREQ=WEEKLY;WKST=MO;UNTIL=20310407T083000Z;BYDAY=MO,WE,FR",
    "EXDATE;TZID=Europe/London:20310404T093000",
    "SEQUENCE:0",
    "STATUS:CONFIRMED",
    "SUMMARY:Stand-up",
    "TRANSP:OPAQUE",
  ),
  googleEvent(
    "board",
    "DTSTART:20310327T140000Z",
    "DTEND:20310327T150000Z",
    "DESCRIPTION:Takeover of Sample Secret Ltd\\, which is confidential. This li\n ne is folded\\nDTEND:20310328T000000Z",
    "SUMMARY:Sample Secret board",
    "BEGIN:VALARM\nACTION:DISPLAY\nDURATION:PT5M\nTRIGGER:-P0DT0H10M0S\nEND:VALARM",
  ),
  googleEvent(
    "declined",
    "DTSTART:20310327T160000Z",
    "DTEND:20310327T170000Z",
    "ATTENDEE;CUTYPE=INDIVIDUAL;ROLE=REQ-PARTICIPANT;PARTSTAT=DECLINED;CN=sample\n .consultant@gmail.example;X-NUM-GUESTS=0:mailto:sample.consultant@gmail.exa\n mple",
  ),
  googleEvent("leave", "DTSTART;VALUE=DATE:20310330", "DTEND;VALUE=DATE:20310331", "TRANSP:OPAQUE"),
  googleEvent(
    "birthday",
    "DTSTART;VALUE=DATE:19900401",
    "DTEND;VALUE=DATE:19900402",
    "RRULE:FREQ=YEARLY",
    "TRANSP:TRANSPARENT",
  ),
  googleEvent("dropped", "DTSTART:20310401T100000Z", "DTEND:20310401T110000Z", "STATUS:CANCELLED"),
  // Someone who is invited to one occurrence gets it without its series.
  googleEvent(
    "guest",
    "DTSTART:20310408T110000Z",
    "DTEND:20310408T113000Z",
    "RECURRENCE-ID:20310408T110000Z",
  ),
);

const outlookZone = (name, [winter, summer], [autumn, spring]) => `BEGIN:VTIMEZONE
TZID:${name}
BEGIN:STANDARD
DTSTART:16010101T020000
TZOFFSETFROM:${summer}
TZOFFSETTO:${winter}
RRULE:FREQ=YEARLY;INTERVAL=1;${autumn}
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T010000
TZOFFSETFROM:${winter}
TZOFFSETTO:${summer}
RRULE:FREQ=YEARLY;INTERVAL=1;${spring}
END:DAYLIGHT
END:VTIMEZONE`;

const outlookEvent = (uid, shownAs, ...lines) =>
  eventOf(
    `UID:040000008200E00074C5B7101A82E00800000000902A3FF7D713DB0100000000000000\n 00100000001CB96F0D415F2F49BEE33E62E5BD34${uid}`,
    `SUMMARY:${shownAs}`,
    ...lines,
    "CLASS:PUBLIC\nPRIORITY:5\nDTSTAMP:20310320T101500Z\nTRANSP:OPAQUE\nSTATUS:CONFIRMED\nSEQUENCE:0",
    `X-MICROSOFT-CDO-BUSYSTATUS:${shownAs}`,
    "X-MICROSOFT-CDO-INTENDEDSTATUS:BUSY",
  );
const between = (zone, day, from, to) =>
  `DTSTART;TZID=${zone}:${day}T${from}00\nDTEND;TZID=${zone}:${day}T${to}00`;

export const outlook = calendarOf(
  "METHOD:PUBLISH\nPRODID:Microsoft Exchange Server 2010\nX-WR-CALNAME:Calendar",
  outlookZone("GMT Standard Time", ["+0000", "+0100"], ["BYDAY=-1SU;BYMONTH=10", "BYDAY=-1SU;BYMONTH=3"]),
  outlookZone(
    "tzone://Microsoft/Custom",
    ["-0500", "-0400"],
    ["BYDAY=1SU;BYMONTH=11", "BYDAY=2SU;BYMONTH=3"],
  ),
  outlookEvent(
    "A1",
    "BUSY",
    "RRULE:FREQ=WEEKLY;UNTIL=20310410T100000Z;INTERVAL=1;BYDAY=TU,TH;WKST=SU",
    "EXDATE;TZID=GMT Standard Time:20310403T110000,20310408T110000",
    between("GMT Standard Time", "20310107", "1100", "1200"),
  ),
  outlookEvent(
    "A1",
    "BUSY",
    "RECURRENCE-ID;TZID=GMT Standard Time:20310401T110000",
    between("GMT Standard Time", "20310401", "1600", "1700"),
  ),
  outlookEvent("A2", "TENTATIVE", between('"tzone://Microsoft/Custom"', "20310328", "0900", "0930")),
  // A guest's zone, which Outlook names and does not define.
  outlookEvent(
    "A3",
    "BUSY",
    "RRULE:FREQ=DAILY;COUNT=2;INTERVAL=2",
    between("W. Europe Standard Time", "20310329", "0900", "0930"),
  ),
  outlookEvent("A4", "FREE", between("GMT Standard Time", "20310402", "0900", "1700")),
  outlookEvent("A5", "WORKINGELSEWHERE", "DTSTART;VALUE=DATE:20310403\nDTEND;VALUE=DATE:20310404"),
  outlookEvent(
    "A6",
    "OOF",
    "RRULE:FREQ=WEEKLY;COUNT=2;INTERVAL=1;BYDAY=FR;WKST=SU",
    "EXDATE;TZID=GMT Standard Time:20310411T000000",
    "DTSTART;VALUE=DATE:20310404\nDTEND;VALUE=DATE:20310405\nX-MICROSOFT-CDO-ALLDAYEVENT:TRUE",
  ),
  outlookEvent(
    "A7",
    "BUSY",
    "RRULE:FREQ=MONTHLY;INTERVAL=1;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
    between("GMT Standard Time", "20310131", "1700", "1800"),
  ),
);
