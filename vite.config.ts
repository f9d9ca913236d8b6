import { fileURLToPath } from "node:url";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { publicStyles } from "./scripts/build/public-styles.ts";
import { brandColours } from "./scripts/build/vite-plugins.ts";

/** What the dev server and each of the builds in scripts/build/bundles.ts have in common. */
export default defineConfig({
  plugins: [brandColours(), publicStyles(), tailwindcss(), react()],
  publicDir: false,
  resolve: {
    alias: { "react-style-singleton": fileURLToPath(new URL("web/lib/style-singleton.ts", import.meta.url)) },
  },
});
