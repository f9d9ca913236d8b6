import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PageOptions } from "../../contracts/page-options.ts";
import { siteHeaders } from "../../worker/platform/http/security-headers.ts";

export function writeFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const headersFile = (options: PageOptions): string =>
  [
    "/*",
    ...Object.entries(siteHeaders(options)).map(([name, value]) => `  ${name}: ${value}`),
    "/assets/*",
    "  Cache-Control: public, max-age=31536000, immutable",
    "",
  ].join("\n");

/** The client's files, and the headers that they are served with. */
export async function writeStaticFiles(dir: string, assetsDir: string, options: PageOptions): Promise<void> {
  cpSync(join(dir, "client"), assetsDir, { recursive: true, filter: (path) => basename(path) !== ".vite" });
  writeFile(join(assetsDir, "_headers"), headersFile(options));
}
