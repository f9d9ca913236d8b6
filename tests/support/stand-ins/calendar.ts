/** A published calendar. It serves `{ text }`, or answers `{ status, location? }`, or `{ endless }` never finishes. */
export function createCalendar() {
  let feed = { text: "BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n" };
  let reads = 0;
  return {
    routes: {
      "GET /private.ics": (_, response) => {
        reads++;
        if (feed.status)
          return { status: feed.status, headers: feed.location && { Location: feed.location } };
        response.writeHead(200, { "Content-Type": "text/calendar", ...feed.headers });
        if (!feed.endless) return void response.end(feed.text);
        const more = () => response.write(`DESCRIPTION:${"x".repeat(2 ** 20)}\r\n`);
        response.on("drain", more).write("BEGIN:VCALENDAR\r\n");
        // With a length declared, it stalls: only the header can then be the reason for a refusal.
        if (!feed.headers) more();
      },
      "GET /state": () => ({ json: { reads } }),
      "PUT /feed": ({ json }) => {
        feed = json;
        return { json: {} };
      },
    },
  };
}
