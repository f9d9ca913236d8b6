import type {
  ForwardableEmailMessage,
  MessageBatch,
  ScheduledController,
} from "@cloudflare/workers-types/index.ts";
import type { ExecutionContext } from "hono";
import { app } from "./app.ts";
import { takeEmail } from "./features/inbox/index.ts";
import { builtFile, redirectToSite } from "./front-door.ts";
import { runCron, runQueue } from "./jobs.ts";
import { manifests } from "./manifests.ts";
import type { Bindings } from "./platform/bindings.ts";
import { asOccasion } from "./platform/occasion.ts";
import { createRuntime, type Lifetime, type Runtime } from "./platform/runtime.ts";
import { loadSite } from "./platform/site-copy.ts";

async function withLoadedSite(env: Bindings, lifetime: Lifetime): Promise<Runtime> {
  const runtime = createRuntime(env, lifetime, manifests);
  await loadSite(runtime);
  return runtime;
}

export default {
  fetch: async (request: Request, env: Bindings, context: ExecutionContext) =>
    redirectToSite(request, env) ?? (await builtFile(request, env)) ?? app.fetch(request, env, context),
  queue: (batch: MessageBatch<{ id: string }>, env: Bindings, lifetime: Lifetime) =>
    asOccasion(async () => runQueue(await withLoadedSite(env, lifetime), batch)),
  email: (message: ForwardableEmailMessage, env: Bindings, lifetime: Lifetime) =>
    asOccasion(async () => takeEmail(await withLoadedSite(env, lifetime), message)),
  scheduled: (event: ScheduledController, env: Bindings, lifetime: Lifetime) =>
    asOccasion(async () =>
      runCron(await withLoadedSite(env, lifetime), new Date(Math.max(event.scheduledTime, Date.now()))),
    ),
};
