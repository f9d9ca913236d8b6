import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { paths } from "#contracts/paths.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import { pageAt, renderPage } from "#web/entry-server.tsx";
import { api } from "./api.ts";
import { manifests, withRuntime } from "./manifests.ts";
import type { PublicEnv } from "./platform/http/context.ts";
import { answerError } from "./platform/http/errors.ts";
import type { PlainPost } from "./platform/http/plain-post.ts";
import { hasMailbox } from "./platform/mail/mailbox-routes.ts";
import { declared } from "./platform/manifest.ts";
import { cached } from "./platform/page-cache.ts";
import { pageOptions } from "./platform/page-options.ts";
import { loadSite } from "./platform/site-copy.ts";
import { currentView } from "./site-pages.ts";

/** A page's loader calls the same API as it does in the browser, but without leaving the Worker. */
const apiForLoaders = new Hono<PublicEnv>()
  .onError(answerError)
  .use(withRuntime(() => true))
  .route("/api", api);

/** The renderer is given a path, and nothing about who is asking. */
async function answer(
  c: Context<PublicEnv>,
  path: string,
  given: { status?: number; plainPost?: PlainPostResult } = {},
): Promise<Response> {
  const page = await renderPage({
    path,
    site: currentView(),
    plainPost: given.plainPost,
    siteUrl: c.var.runtime.settings.SITE_URL,
    options: pageOptions(c.env),
    fetchApi: async (url) => apiForLoaders.request(String(url), {}, c.env, c.executionCtx),
  });
  // The renderer is not given a campaign's tags, and the page that it moved to needs them.
  if (page.movedTo) return c.redirect(page.movedTo + new URL(c.req.url).search, 301);
  return c.html(page.html, (given.status ?? page.status) as ContentfulStatusCode);
}

const answerPost = (post: PlainPost) => async (c: Context<PublicEnv>) => {
  const { status, result } = await post(c);
  return answer(c, c.req.path, { status, plainPost: result });
};

/** A cached page loads the site only if it has to be made. */
export const withSite: MiddlewareHandler<PublicEnv> = async (c, next) => {
  const url = new URL(c.req.url);
  // An address that no route of the web app's has would pass for one of the site's own pages.
  const mayBePage = c.req.method === "GET" && !/^\/api\/|\./.test(url.pathname);
  if (!mayBePage || !pageAt(url).cacheable) await loadSite(c.var.runtime);
  await next();
};

export const pages = new Hono<PublicEnv>();

for (const { path, page, post } of declared({ manifests }, "plainPosts").flat())
  pages.post(path, answerPost(post)).get(path, (c) => c.redirect(page));

pages
  // A script from an earlier build. The app tells that from a page by its not being HTML.
  .get("/assets/*", (c) => c.text("Not found", 404))
  .get(paths.mailbox, (c) => answer(c, c.req.path, { status: hasMailbox(c) ? 200 : 404 }))
  .get("*", (c) => {
    const { path, cacheable, daily } = pageAt(new URL(c.req.url));
    return cacheable ? cached(c, path, () => answer(c, path), { behind: daily }) : answer(c, path);
  });
