// A throwaway site, filled with sample leads. It shares no data with `npm start`, and its mail stays local.

import { paths } from "../contracts/paths.ts";
import { attend } from "./local/attend.ts";
import { requireFreePort, withLocalBindings } from "./local/prepare.ts";
import { prepareSite, scratchSite, serve } from "./local/serve.ts";
import { asDemoOwner } from "./seed/demo-owner.ts";
import { fillClients } from "./seed/sample-clients.ts";
import { demoAccounts, demoPassword, fillDesk } from "./seed/sample-desk.ts";
import { fillMarketing } from "./seed/sample-marketing.ts";
import { fillVisits } from "./seed/sample-visits.ts";

for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

const site = await scratchSite({ PORT: process.env.PORT || "8788", REPLY_ADDRESS: "desk@reply.example.com" });
await requireFreePort(site.port);
const config = await prepareSite(site);
await withLocalBindings(site, async ({ DB }) => {
  await fillDesk(DB);
  await fillVisits(DB, 180, 70);
});
const server = await serve(site, config);
server.on("exit", (code) => process.exit(code ?? 1));
await attend(site);
const ask = await asDemoOwner(site.url);
await fillClients(ask);
await fillMarketing(ask);
console.log(`  Admin area   ${site.url}${paths.admin} as ${demoAccounts.owner.email}
  Site only    ${site.url}${paths.admin} as ${demoAccounts.editor.email}
  Dashboard    ${site.url}${paths.dashboard} as ${demoAccounts.member.email}
  Password     ${demoPassword}

  All of it is sample data, and is deleted when you stop the demo.
`);
