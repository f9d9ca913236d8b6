// Replaces DATA_SECRET and SESSION_SECRET in two steps. Either can be interrupted, and is finished by running it again.
import { retire, rotate } from "./keys/rotation.ts";
import { readArguments, stopOnRefusal } from "./lib/command.ts";
import { stop } from "./lib/run.ts";
import { withLocalStorage } from "./storage/local.ts";
import { withRemoteStorage } from "./storage/remote.ts";

const usage = "npm run rotate-keys -- [--remote] [--retire [--yes]]";
const flag = { type: "boolean", default: false } as const;
const { values } = readArguments(usage, { remote: flag, retire: flag, yes: flag });
if (values.yes && !values.retire) stop(`--yes goes with --retire.\nUsage: ${usage}`);

const command = `npm run rotate-keys -- ${values.remote ? "--remote " : ""}--retire`;
const said = await (values.remote ? withRemoteStorage : withLocalStorage)(false, (site) =>
  values.retire ? retire(site, { command, confirmed: values.yes }) : rotate(site, command),
).catch(stopOnRefusal);
console.log(said);
if (!values.remote && (values.yes || !values.retire))
  console.log("A local site reads its keys as it starts, so restart it.");
