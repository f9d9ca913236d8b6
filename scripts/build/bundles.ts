import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cloudflare } from "@cloudflare/vite-plugin";
import { build, createBuilder } from "vite";
import { readWranglerConfig } from "../lib/wrangler-config.ts";
import { lighterFont } from "./lighter-font.ts";
import { clientEntry, pageAssets, styleEntry } from "./vite-plugins.ts";

const logLevel = "warn";

// The package ships this build, but its exports name only the one with warnings for developers.
const routerForProduction = {
  "react-router/dom": resolve("node_modules/react-router/dist/production/dom-export.mjs"),
  "react-router": resolve("node_modules/react-router/dist/production/index.mjs"),
};

/** The browser's files, then the Worker, which refers to them. */
async function buildBundles(dir: string, buildId: string): Promise<void> {
  const clientDir = join(dir, "client");
  await build({
    logLevel,
    plugins: [lighterFont()],
    resolve: { alias: routerForProduction },
    build: {
      outDir: clientDir,
      manifest: true,
      // The policy allows no data: addresses.
      assetsInlineLimit: 0,
      // Its table of every lazy file's dependencies, admin screens included, would ship on every page.
      modulePreload: false,
      rolldownOptions: { input: [clientEntry, styleEntry] },
    },
  });

  // The plugin needs only to know the runtime. The rest of wrangler.toml describes what this build makes.
  const { name, compatibility_date, compatibility_flags } = readWranglerConfig();
  const configPath = join(dir, "wrangler.json");
  writeFileSync(
    configPath,
    JSON.stringify({ name, compatibility_date, compatibility_flags, main: resolve("worker/index.ts") }),
  );
  const builder = await createBuilder({
    logLevel,
    plugins: [
      pageAssets({ clientDir, buildId }),
      cloudflare({
        viteEnvironment: { name: "worker" },
        configPath,
        remoteBindings: false,
      }),
    ],
    environments: {
      worker: {
        // workerd has none, and pdfkit will not load without one. It locates a colour profile that we never use.
        define: { "import.meta.url": JSON.stringify("file:///worker/index.js") },
        build: { outDir: join(dir, "worker"), minify: true, chunkSizeWarningLimit: 2000 },
      },
    },
  });
  const { worker } = builder.environments;
  if (!worker) throw new Error("The Cloudflare plugin made no Worker environment");
  await builder.build(worker);
  // The plugin points wrangler at its own copy of the configuration, but wrangler.toml is the one to deploy.
  rmSync(".wrangler/deploy", { recursive: true, force: true });
}

const [dir = "", buildId = ""] = process.argv.slice(2);
process.env.NODE_ENV = "production";
await buildBundles(dir, buildId);
