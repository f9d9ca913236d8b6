import type { Manifest } from "#worker/platform/manifest.ts";
import { iconFiles } from "./routes.ts";

export const manifest: Manifest = { files: iconFiles, personalData: [] };
