// The same site and data as `npm start`, from source, with hot reload.
import { resolve } from "node:path";
import { cloudflare } from "@cloudflare/vite-plugin";
import { createServer } from "vite";
import { pageAssets } from "./build/vite-plugins.ts";
import { attend, waitUntilServing } from "./local/attend.ts";
import { prepareDatabase, requireFreePort, writeLocalConfig } from "./local/prepare.ts";
import { localSite } from "./local/settings.ts";

const site = localSite();
await requireFreePort(site.port);
const configPath = writeLocalConfig(site, { main: resolve("worker/index.ts"), no_bundle: false });
await prepareDatabase(site);

const server = await createServer({
  plugins: [
    pageAssets(),
    cloudflare({
      configPath,
      persistState: { path: site.stateDir },
      remoteBindings: false,
      inspectorPort: false,
    }),
  ],
  // There is no index.html for Vite to find the packages from.
  environments: { client: { optimizeDeps: { entries: ["web/**/*.tsx", "!web/entry-server.tsx"] } } },
  server: {
    host: "127.0.0.1",
    port: site.port,
    strictPort: true,
    watch: { ignored: ["**/dist/**", "**/.cache/**"] },
  },
});
await server.listen();
await waitUntilServing(site);
await attend(site);
