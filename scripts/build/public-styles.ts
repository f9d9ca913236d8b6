import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { readModule } from "../lint/modules.ts";
import { styleEntry } from "./vite-plugins.ts";

const webFiles = (pattern: string): string[] =>
  globSync(`web/${pattern}`).map((file) => file.replaceAll("\\", "/"));

const gates = ["web/account-routes.ts", "web/admin-routes.ts"];

/** The files that nothing imports but by way of the routes of accounts and the admin area. */
function screenFiles(): string[] {
  const all = new Set(webFiles("**/*.{ts,tsx}"));
  const shared = new Set([...webFiles("entry-*.tsx"), ...webFiles("features/*/manifest.ts")]);
  for (const file of shared)
    for (const imported of readModule(file, readFileSync(file, "utf8")).imports)
      if (all.has(imported.file) && !gates.includes(imported.file)) shared.add(imported.file);
  return [...all].filter((file) => !shared.has(file));
}

/** The stylesheet holds up every page's first paint, so it does without what `screens.css` brings. */
export function publicStyles(): Plugin {
  const without = (): string[] =>
    screenFiles().map((file) => `@source not ${JSON.stringify(resolve(file))};`);
  return {
    name: "public-styles",
    enforce: "pre",
    apply: "build",
    transform: (css, id) => (id.endsWith(styleEntry) ? [css, ...without()].join("\n") : undefined),
  };
}
