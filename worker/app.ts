import { Hono } from "hono";
import { api } from "./api.ts";
import { withFindUser } from "./features/accounts/index.ts";
import { followRedirects } from "./features/redirects/index.ts";
import { manifests, withRuntime } from "./manifests.ts";
import { oneSpelling } from "./one-spelling.ts";
import { pages, withSite } from "./pages.ts";
import { Failure } from "./platform/failure.ts";
import { drainUnreadBody } from "./platform/http/body.ts";
import type { PublicEnv } from "./platform/http/context.ts";
import { answerError } from "./platform/http/errors.ts";
import { sameOriginWrites } from "./platform/http/guards.ts";
import { requestLog } from "./platform/http/request-log.ts";
import { responseHeaders } from "./platform/http/response-headers.ts";
import { declared } from "./platform/manifest.ts";
import { siteFiles } from "./site-files.ts";

function noSuchRoute(): never {
  throw new Failure("not_found", "There is no such route.");
}

/** Answers every request that no static asset does. */
export const app = new Hono<PublicEnv>()
  .onError(answerError)
  .use(requestLog, responseHeaders, drainUnreadBody)
  .use(withRuntime(({ method, path }) => method === "GET" && !path.startsWith("/api/")))
  .use(withSite, withFindUser, sameOriginWrites)
  .route("/api", api)
  .all("/api/*", noSuchRoute)
  .use(followRedirects, oneSpelling)
  .route("/", siteFiles);

for (const files of declared({ manifests }, "files")) app.route("/", files);
app.route("/", pages).all("*", noSuchRoute);
