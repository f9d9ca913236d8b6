import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createCalendar } from "./calendar.ts";
import { createDns } from "./dns.ts";
import { createModel } from "./model.ts";
import { createOldSite } from "./old-site.ts";
import { createResend } from "./resend.ts";
import { createTurnstile } from "./turnstile.ts";

import { createWebhookTarget } from "./webhook-target.ts";

const services = {
  calendar: createCalendar,
  dns: createDns,
  model: createModel,
  "old-site": createOldSite,
  resend: createResend,
  turnstile: createTurnstile,
  webhook: createWebhookTarget,
};

/** Outside services on loopback. `/<service>/<any name>/...` is an instance of its own, so tests share nothing. */
export async function startStandIns() {
  const instances = new Map();
  const instance = (service, name) => {
    const key = `${service}/${name}`;
    if (!instances.has(key)) instances.set(key, services[service]());
    return instances.get(key);
  };

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://stand-in");
    const [, service, name, ...rest] = url.pathname.split("/");
    const body = await text(request).catch(() => "");
    const route = services[service] && instance(service, name).routes[`${request.method} /${rest.join("/")}`];
    const answer = route
      ? await route(
          { headers: request.headers, url, body, json: body ? JSON.parse(body) : undefined },
          response,
        )
      : { status: 404 };
    // A route that answers nothing has taken over the response.
    if (!answer) return;
    response.writeHead(answer.status ?? 200, { "Content-Type": "application/json", ...answer.headers });
    response.end(JSON.stringify(answer.json ?? {}));
  });
  // Or it may close an idle connection just as the Worker reuses it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    instance,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
