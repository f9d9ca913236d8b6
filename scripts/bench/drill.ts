// Work arrives while the server is killed. Nothing that was accepted may be lost or doubled.
import { stop } from "../lib/run.ts";
import { reportMachine } from "./report.ts";

const drills = {
  leads: () => import("./drills/leads.ts"),
  mail: () => import("./drills/incoming-mail.ts"),
  segment: () => import("./drills/segment.ts"),
};
const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(drills, name)))
  stop(`Name any of: ${Object.keys(drills).join(", ")}.`);

reportMachine();
for (const [name, run] of Object.entries(drills)) if (named.length === 0 || named.includes(name)) await run();
