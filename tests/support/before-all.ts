import { runnerImport } from "vite";
import { pageAssets } from "../../scripts/build/vite-plugins.ts";
import { readSamplePublications } from "../../scripts/seed/sample-publications.ts";
import { startStandIns } from "./stand-ins/server.ts";

export default async function (project) {
  const standIns = await startStandIns();
  project.provide("standIns", standIns.url);
  // Read here, because importing the Worker's unbundled source into workerd takes far longer.
  const { module } = await runnerImport("./tests/support/api-routes.ts", { plugins: [pageAssets()] });
  project.provide("samples", readSamplePublications());
  project.provide("apiRoutes", module.apiRoutes());
  return standIns.close;
}
